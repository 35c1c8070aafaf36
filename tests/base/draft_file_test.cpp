#include <tilewalk/base/draft_file.hpp>
#include <tilewalk/base/files.hpp>

#include "support/check.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {

TEST_CASE("a commit to the disk removes abandoned drafts, but none that is in use and no other file") {
    ScratchFolder folder;
    const std::filesystem::path abandoned = folder.write(".tilewalk-0badf00d.part", "half a save");
    for (const char* other :
         {"film.part", ".tilewalk-notes.part", ".tilewalk-0badf00d.part.bak", ".tilewalk-0bad.part"})
        folder.write(other, "not ours");
    for (const std::filesystem::path& file : disk_files()->list(folder.path()))
        last_write_time(file, last_write_time(file) - std::chrono::hours(25));
    DraftFile slow;
    must(slow.open(folder.path() / "slow"));

    DraftFile quick;
    must(quick.open(folder.path() / "quick"));
    quick.write(std::array<unsigned char, 2>{'o', 'k'});
    must(quick.commit_to_disk());
    const Bytes saved = must(disk_files()->read(folder.path() / "quick"));
    CHECK(saved.text() == "ok");
    CHECK_FALSE(exists(abandoned));
    CHECK(slow.commit().has_value());
    CHECK(disk_files()->list(folder.path()).size() == 6);
}

}  // namespace tw::test
