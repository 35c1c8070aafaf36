#include <cerrno>
#include <random>

#include <fmt/core.h>

#include <tilewalk/base/draft_file.hpp>

namespace tw {

namespace fs = std::filesystem;

DraftFile::~DraftFile() {
    stream_.close();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

Result<> DraftFile::open(const fs::path& target) {
    name_ = target;
    std::error_code error;
    const fs::file_status existing = fs::status(target, error);
    if (fs::is_directory(existing)) return fail("this is a folder, not a file", name_);
    if (fs::exists(existing) && !fs::is_regular_file(existing)) return fail("not a regular file", name_);
    target_ = fs::weakly_canonical(target, error);
    if (error) return fail("cannot write the file: " + error.message(), name_);

    draft_ = target_.parent_path() / fmt::format(".tilewalk-{:08x}.part", std::random_device()());
    stream_.open(draft_, std::ios::binary);
    if (stream_ && fs::exists(existing)) fs::permissions(draft_, existing.permissions(), error);
    return status();
}

void DraftFile::write(std::span<const unsigned char> bytes) {
    stream_.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
}

Result<> DraftFile::status() const {
    if (!stream_) return fail("cannot write the file: " + std::generic_category().message(errno), name_);
    return {};
}

Result<> DraftFile::commit() {
    stream_.close();
    if (!stream_) return status();
    std::error_code error;
    fs::rename(draft_, target_, error);
    if (error) return fail("cannot write the file: " + error.message(), name_);
    draft_.clear();
    return {};
}

}  // namespace tw
