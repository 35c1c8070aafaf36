#include <cerrno>
#include <charconv>
#include <format>
#include <random>

#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/text.hpp>

#include "flush_to_disk.hpp"

namespace tw {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view draft_prefix = ".tilewalk-";
/// Nothing takes this long between two writes.
constexpr std::chrono::hours abandoned_after{24};

std::string draft_name(std::uint32_t number) { return std::format("{}{:08x}.part", draft_prefix, number); }

bool is_abandoned_draft(const fs::directory_entry& entry) {
    const std::string name = to_utf8(entry.path().filename());
    if (!name.starts_with(draft_prefix)) return false;
    std::uint32_t number = 0;
    std::from_chars(name.data() + draft_prefix.size(), name.data() + name.size(), number, 16);
    std::error_code error;
    return name == draft_name(number) && fs::is_regular_file(entry.symlink_status(error)) &&
           entry.last_write_time(error) < fs::file_time_type::clock::now() - abandoned_after && !error;
}

void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (is_abandoned_draft(*entry)) fs::remove(entry->path(), ignored);
    }
}

}  // namespace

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

    const fs::path draft = target_.parent_path() / draft_name(std::random_device()());
    stream_.open(draft, std::ios::binary | std::ios::noreplace);
    if (stream_) draft_ = draft;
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

Result<> DraftFile::commit_to_disk() {
    if (stream_.flush() && !flush_to_disk(draft_)) stream_.setstate(std::ios::failbit);
    return status().and_then([&] { return commit(); }).transform([&] {
        const fs::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
        // This makes the new name last. Where a folder cannot be flushed, a power cut may bring back the old file.
        flush_to_disk(folder);
        remove_abandoned_drafts(folder);
    });
}

}  // namespace tw
