#include "hud.hpp"

#include <algorithm>
#include <array>

#include <tilewalk/player/input.hpp>
#include <tilewalk/view/marks.hpp>

namespace tw {
namespace {

constexpr Color panel_color{24, 22, 44, 220};
constexpr Color problem_color{150, 24, 36, 235};
constexpr Color button_color{70, 66, 120};
constexpr Color key_color{255, 214, 102};
constexpr int padding = 5;
constexpr std::size_t most_messages = 3;

constexpr std::array<std::pair<std::string_view, std::string_view>, 17> keys{
    {{"Right click", "walk there"},
     {"Left click", "look at or use a thing, or walk"},
     {"Arrows", "walk, or pan the free camera"},
     {"R or Shift", "run"},
     {"Space", "use what is beside you"},
     {"Wheel", "zoom"},
     {"C", "following or free camera"},
     {"S", "smooth or whole-pixel scrolling"},
     {"F1, F2", "grid, costs"},
     {"F3", "why this cell is solid"},
     {"F4, F6", "collision shapes, bodies"},
     {"F7, F8", "routes, triggers and warps"},
     {"F10", "connected regions"},
     {"F12", "frame time"},
     {"F5, F9", "save, load"},
     {"H", "these keys"},
     {"Q or Escape", "quit"}}};

/// A rectangle given in the font's pixels from the middle of the screen.
ScreenRect from_middle(Size screen, PixelRect area) {
    const double scale = text_scale(screen);
    return {std::floor(screen.width / 2.0) + area.x * scale, std::floor(screen.height / 2.0) + area.y * scale,
            area.width * scale, area.height * scale};
}

// The question lies under the middle, where the hero is.
ScreenRect question_area(Size screen) { return from_middle(screen, {-90, 20, 180, 52}); }
ScreenRect button_area(Size screen, bool yes) { return from_middle(screen, {yes ? -78 : 6, 45, 72, 19}); }

}  // namespace

std::span<const std::pair<std::string_view, std::string_view>> key_help() { return keys; }

void Player::Hud::add_message(std::string text) {
    constexpr double letters_a_second = 15;
    const double seconds = 3 + static_cast<double>(text.size()) / letters_a_second;
    if (!messages_.empty() && messages_.front().text == text) messages_.pop_front();
    messages_.push_front({std::move(text), seconds});
    if (messages_.size() > most_messages) messages_.pop_back();
}

void Player::Hud::advance(double seconds) {
    for (Message& message : messages_) message.seconds_left -= seconds;
    std::erase_if(messages_, [](const Message& message) { return message.seconds_left <= 0; });
}

std::optional<bool> Player::Hud::answer_at(Size screen, ScreenPoint point) {
    for (const bool yes : {true, false}) {
        if (button_area(screen, yes).contains(point)) return yes;
    }
    return std::nullopt;
}

void Player::Hud::draw_panel(Canvas& canvas, const std::string& text, ScreenPoint corner, int scale,
                             Color color) const {
    const Size size = font_.measure(text, scale);
    canvas.fill(ScreenRect{corner.x, corner.y, static_cast<double>(size.width), static_cast<double>(size.height)}.grown(
                    3 * scale),
                color);
    font_.draw(canvas, text, corner, white, scale);
}

void Player::Hud::draw_help(Canvas& canvas, int scale) const {
    const double margin = 2 * padding * scale;
    if (!help_) return draw_panel(canvas, "H: keys", {margin, margin}, scale, panel_color);
    const double row = (LabelFont::line_height + 1) * scale;
    canvas.fill(ScreenRect{margin, margin, 230.0 * scale, row * keys.size()}.grown(padding * scale), panel_color);
    ScreenPoint at{margin, margin};
    for (const auto& [key, meaning] : keys) {
        font_.draw(canvas, key, at, key_color, scale);
        font_.draw(canvas, meaning, at + ScreenPoint{70.0 * scale, 0}, white, scale);
        at.y += row;
    }
}

void Player::Hud::draw_question(Canvas& canvas, int scale) const {
    const Size screen = canvas.viewport().size;
    const auto centred = [&](std::string_view text, ScreenPoint centre, Color color) {
        const Size size = font_.measure(text, scale);
        font_.draw(canvas, text, centre - ScreenPoint{std::floor(size.width / 2.0), std::floor(size.height / 2.0)},
                   color, scale);
    };
    const ScreenRect area = question_area(screen);
    canvas.fill(area.grown(scale), key_color);
    canvas.fill(area, panel_color.with_alpha(255));
    centred(question, {area.centre().x, area.y + 13.0 * scale}, white);
    for (const bool yes : {true, false}) {
        canvas.fill(button_area(screen, yes), button_color);
        centred(yes ? "Yes (Y)" : "No (N)", button_area(screen, yes).centre(), key_color);
    }
}

void Player::Hud::draw(Canvas& canvas, bool asking) const {
    const Size screen = canvas.viewport().size;
    const int scale = text_scale(screen);
    const int margin = 2 * padding * scale;
    double bottom = screen.height - margin;
    const auto stack = [&](const std::string& line, Color color) {
        const std::string text = font_.wrap(line, screen.width - 2 * margin, scale);
        bottom -= font_.measure(text, scale).height;
        draw_panel(canvas, text, {static_cast<double>(margin), bottom}, scale, color);
        bottom -= 8 * scale;
    };
    if (!problem_.empty()) stack(problem_, problem_color);
    for (const Message& message : messages_) stack(message.text, panel_color);
    draw_help(canvas, scale);
    if (asking) draw_question(canvas, scale);
}

}  // namespace tw
