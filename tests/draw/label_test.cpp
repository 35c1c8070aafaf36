#include <random>
#include <set>
#include <string>

#include <doctest/doctest.h>

#include <tilewalk/draw/label.hpp>

namespace tw {
namespace {

/// The pixels that `text` inks, as lines of `#` and `.` of the size that the font measures.
std::string lettering(std::string_view text) {
    const LabelFont font;
    const Size size = font.measure(text);
    Canvas canvas;
    canvas.begin({.size = {4096, 4096}});
    font.draw(canvas, text, {}, white);

    std::string picture;
    for (int y = 0; y < size.height; ++y) picture += std::string(size.width, '.') + '\n';
    const Image& sheet = *canvas.list().uploads.back().image;
    for (const Quad& quad : canvas.list().quads) {
        for (int y = 0; y < quad.source.height; ++y) {
            for (int x = 0; x < quad.source.width; ++x) {
                if (sheet.at(quad.source.corner() + Pixel{x, y}) != white) continue;
                REQUIRE(quad.corner.x + x < size.width);
                picture.at(static_cast<std::size_t>((quad.corner.y + y) * (size.width + 1) + quad.corner.x + x)) = '#';
            }
        }
    }
    return picture;
}

TEST_CASE("letters are proportional, with accents above and descenders below") {
    CHECK(lettering("Ügié") ==
          ".#.#.............\n"
          "...............#.\n"
          "#...#......#..#..\n"
          "#...#............\n"
          "#...#..###.#..##.\n"
          "#...#.#..#.#.#..#\n"
          "#...#.#..#.#.####\n"
          "#...#.#..#.#.#...\n"
          ".###...###.#..###\n"
          ".........#.......\n"
          ".......##........\n");
}

TEST_CASE("every printable ASCII character and common Latin letter has a picture of its own") {
    std::set<std::string> pictures{lettering("世")};
    for (char letter = ' '; letter <= '~'; ++letter) {
        CAPTURE(letter);
        CHECK(pictures.insert(lettering({&letter, 1})).second);
    }
    const std::string_view two_bytes_each = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœłčšžęőÀÉÎÑÖØÇ";
    for (std::size_t i = 0; i < two_bytes_each.size(); i += 2) {
        CAPTURE(i);
        CHECK(pictures.insert(lettering(two_bytes_each.substr(i, 2))).second);
    }
}

TEST_CASE("other spellings of a text look the same") {
    CHECK(lettering("cafe\u0301 nai\u0308ve") == lettering("café naïve"));
    CHECK(lettering("\uFEFFone\r\ntwo") == lettering("one\ntwo"));
    CHECK(lettering("wait…") == lettering("wait..."));
}

TEST_CASE("a missing character, a control or a stray byte is one box") {
    const std::string box = lettering("a世z");
    for (const char* text : {"a한z", "a😀z", "a\x1bz", "a\xffz", "a\xc3z", "a\x80z"}) CHECK(lettering(text) == box);
    CHECK(lettering("\xe4\xb8") == lettering("世世"));
}

TEST_CASE("a label is as wide as its widest line") {
    const LabelFont font;
    CHECK(font.measure("") == Size{0, LabelFont::line_height});
    CHECK(font.measure("i\nHH\nH") == Size{11, 3 * LabelFont::line_height});
    CHECK(font.measure("HH", 3) == Size{33, 3 * LabelFont::line_height});
}

TEST_CASE("a label is placed, scaled and tinted") {
    const LabelFont font;
    const Color red{255, 0, 0};
    Canvas canvas;
    canvas.begin({.size = {200, 200}});
    font.draw(canvas, "H\n H", {10, 20}, red, 2);

    REQUIRE(canvas.list().quads.size() == 2);
    const Quad& second = canvas.list().quads[1];
    CHECK(second.corner == ScreenPoint{16, 46});
    CHECK(second.across == ScreenPoint{10, 0});
    CHECK(second.down == ScreenPoint{0, 14});
    CHECK(second.tint == red);
}

TEST_CASE("wrapping breaks between words, and inside one only if it must") {
    const LabelFont font;
    const int width = font.measure("one two").width;
    CHECK(font.wrap("one two one two", width) == "one two\none two");
    CHECK(font.wrap("one two one", 2 * width - 1, 2) == "one\ntwo\none");
    CHECK(font.wrap("one two   \n\n  one\n", width) == "one two\n\n  one\n");
    CHECK(font.wrap("a one\u00A0two", width) == "a\none\u00A0two");
    CHECK(font.wrap("HHHHH", 11) == "HH\nHH\nH");
    CHECK(font.wrap("ée\u0301…", 0) == "é\ne\u0301\n…");
}

TEST_CASE("wrapped text fits, and loses only spaces") {
    const LabelFont font;
    const auto unspaced = [](std::string text) {
        std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
        return text;
    };
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        std::string text;
        for (int i = 0; i < 60; ++i) text += random() % 6 == 0 ? ' ' : static_cast<char>(random());
        const int width = 20 + round % 50;
        const std::string wrapped = font.wrap(text, width);
        CHECK(font.measure(wrapped).width <= width);
        CHECK(unspaced(wrapped) == unspaced(text));
    }
}

}  // namespace
}  // namespace tw
