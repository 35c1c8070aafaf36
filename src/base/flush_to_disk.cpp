// The standard library has no way to do this.
#include "flush_to_disk.hpp"

#include <cerrno>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace tw {

bool flush_to_disk(const std::filesystem::path& file) {
#ifdef _WIN32
    const int handle = _wopen(file.c_str(), _O_RDWR | _O_NOINHERIT);
    const bool flushed = handle >= 0 && _commit(handle) == 0;
#else
    const int handle = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const bool flushed = handle >= 0 && (fsync(handle) == 0 || errno == EINVAL);  // Some file systems cannot flush.
#endif
    if (handle >= 0) close(handle);
    return flushed;
}

}  // namespace tw
