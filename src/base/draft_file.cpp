#include <format>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <random>
#include <utility>

#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/text.hpp>

namespace tw {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view draft_prefix = ".tilewalk-";
constexpr std::string_view draft_suffix = ".part";

// The standard library can neither flush a file to the disk nor tell whether it is in use.
#ifdef _WIN32

int open_handle(const fs::path& file) { return _wopen(file.c_str(), _O_RDWR | _O_NOINHERIT); }
void close_handle(int handle) { _close(handle); }
bool flush_handle(int handle) { return _commit(handle) == 0; }
// A file that is open can be neither removed nor renamed here, so it needs no lock.
constexpr bool renames_open_files = false;
bool lock_handle(int) { return true; }

#else

int open_handle(const fs::path& file) { return ::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK); }
void close_handle(int handle) { ::close(handle); }
bool flush_handle(int handle) {
#ifdef F_FULLFSYNC
    if (fcntl(handle, F_FULLFSYNC) == 0) return true;  // On macOS, fsync leaves the bytes in the drive's cache.
#endif
    return fsync(handle) == 0 || errno == EINVAL;  // Some file systems have nothing to flush.
}
constexpr bool renames_open_files = true;
bool lock_handle(int handle) { return flock(handle, LOCK_EX | LOCK_NB) == 0; }

#endif

void release(int& handle) {
    if (handle >= 0) close_handle(std::exchange(handle, -1));
}

bool is_abandoned_draft(const fs::directory_entry& entry) {
    const std::string name = to_utf8(entry.path().filename());
    std::error_code error;
    if (!name.starts_with(draft_prefix) || !name.ends_with(draft_suffix) || !entry.is_regular_file(error)) return false;
    // One that has only just been made may not be locked yet.
    if (entry.last_write_time(error) > fs::file_time_type::clock::now() - std::chrono::seconds(1)) return false;
    int handle = open_handle(entry.path());
    const bool unclaimed = handle >= 0 && lock_handle(handle);
    release(handle);
    return unclaimed;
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
    release(claim_);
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

    draft_ = target_.parent_path() / std::format("{}{:08x}{}", draft_prefix, std::random_device()(), draft_suffix);
    stream_.open(draft_, std::ios::binary);
    if (!stream_) return status();
    claim_ = open_handle(draft_);
    if (claim_ < 0) stream_.setstate(std::ios::failbit);
    if (stream_) lock_handle(claim_);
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
    if (!renames_open_files) release(claim_);
    std::error_code error;
    fs::rename(draft_, target_, error);
    if (error) return fail("cannot write the file: " + error.message(), name_);
    draft_.clear();
    release(claim_);
    return {};
}

Result<> DraftFile::commit_to_disk() {
    if (stream_.flush() && !flush_handle(claim_)) stream_.setstate(std::ios::failbit);
    return status().and_then([&] { return commit(); }).transform([&] {
        const fs::path folder = target_.has_parent_path() ? target_.parent_path() : ".";
        // This makes the new name last. Where a folder cannot be flushed, a power cut may bring back the old file.
        int handle = open_handle(folder);
        if (handle >= 0) flush_handle(handle);
        release(handle);
        remove_abandoned_drafts(folder);
    });
}

}  // namespace tw
