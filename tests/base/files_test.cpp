#include <tilewalk/base/files.hpp>
#include <tilewalk/base/limits.hpp>

#include "support/check.hpp"
#include "support/scratch_folder.hpp"

namespace tw::test {

TEST_CASE("the disk gives a file's bytes, followed by zeros") {
    ScratchFolder folder;
    const Bytes bytes = must(disk_files()->read(folder.write("a é.txt", "one\r\ntwo")));
    CHECK(bytes.text() == "one\r\ntwo");
    CHECK(bytes.data()[bytes.size() + Bytes::padding - 1] == '\0');
}

TEST_CASE("the disk refuses what is not a readable file, by name") {
    ScratchFolder folder;
    CHECK(mentions(refusal(disk_files()->read(folder.path() / "gone.tmx")), "gone.tmx: no such file"));
    CHECK(mentions(refusal(disk_files()->read(folder.path())), "a folder"));
    if (std::filesystem::exists("/dev/null")) {
        CHECK(mentions(refusal(disk_files()->read("/dev/null")), "not a regular file"));
    }
    const auto huge = folder.write("huge", "");
    std::filesystem::resize_file(huge, limits::file_bytes + 1);
    CHECK(mentions(refusal(disk_files()->read(huge)), "the limit is"));
}

TEST_CASE("a listing has the files of one folder, sorted") {
    ScratchFolder folder;
    MemoryFiles memory;
    for (const char* name : {"maps/b", "maps/a", "maps/deeper/c", "d"}) memory.add(folder.write(name, ""), "");
    const std::vector expected{folder.path() / "maps/a", folder.path() / "maps/b"};
    CHECK(disk_files()->list(folder.path() / "maps") == expected);
    CHECK(memory.list(folder.path() / "maps") == expected);
    CHECK(disk_files()->list(folder.path() / "nowhere").empty());
}

TEST_CASE("a listing can keep to the files with one ending, in any case") {
    ScratchFolder folder;
    MemoryFiles memory;
    for (const char* name : {"b.world", "a.WORLD", "c.world.bak", "d.world/e"}) memory.add(folder.write(name, ""), "");
    const std::vector expected{folder.path() / "a.WORLD", folder.path() / "b.world"};
    CHECK(disk_files()->list_ending_in(folder.path(), ".world") == expected);
    CHECK(memory.list_ending_in(folder.path(), ".world") == expected);
}

TEST_CASE("files in memory are found by any spelling of their path") {
    MemoryFiles files;
    files.add("tiles/grass.tsx", "green");
    const Bytes bytes = must(files.read("maps/../tiles/./grass.tsx"));
    CHECK(bytes.text() == "green");
    CHECK(refusal(files.read("sand.tsx")) == "sand.tsx: no such file");
}

TEST_CASE("references resolve against their document's folder") {
    CHECK(file_named("..\\art\\tiles.png", "game/maps") == "game/art/tiles.png");
    for (const char* name : {"a/b", "a//b", "./a", "a/.", "a/..", "a/", "a./b", ".a", "/a", "/../a"}) {
        CHECK(file_named(name, "game").native() == (std::filesystem::path("game") / name).lexically_normal().native());
    }
    CHECK(file_named("", "game").empty());
    CHECK(identity_of("maps/../a.tmx") == std::filesystem::current_path() / "a.tmx");
}

TEST_CASE("the folders above a file end at the root") {
    CHECK(folders_above("/game/art/../maps/a.tmx") == std::vector<std::filesystem::path>{"/game/maps", "/game", "/"});
    CHECK(folders_above("/a.tmx") == std::vector<std::filesystem::path>{"/"});
}

TEST_CASE("the folders above a relative file go past the current folder") {
    const auto folders = folders_above("maps/a.tmx");
    CHECK(folders.front() == "maps");
    CHECK(identity_of(folders.back()) == std::filesystem::current_path().root_path());
}

}  // namespace tw::test
