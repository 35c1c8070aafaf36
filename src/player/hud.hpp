#pragma once

#include <deque>
#include <optional>
#include <string>

#include <tilewalk/draw/label.hpp>
#include <tilewalk/player/player.hpp>

namespace tw {

/// The words on the screen: recent messages, the list of keys, and the question at the exit.
class Player::Hud {
public:
    static constexpr const char* question = "This is the way out. Leave?";

    void add_message(std::string text);
    /// Shows a text until another takes its place; an empty one clears it.
    void show_problem(std::string text) { problem_ = std::move(text); }
    void switch_help() { help_ = !help_; }
    void advance(double seconds);

    void draw(Canvas& canvas, bool asking) const;
    /// Whether a point is on the question's button for yes or for no.
    [[nodiscard]] static std::optional<bool> answer_at(Size screen, ScreenPoint point);

private:
    struct Message {
        std::string text;
        double seconds_left;
    };

    void draw_panel(Canvas& canvas, const std::string& text, ScreenPoint corner, int scale, Color color) const;
    void draw_help(Canvas& canvas, int scale) const;
    void draw_question(Canvas& canvas, int scale) const;

    LabelFont font_;
    std::deque<Message> messages_;  // The newest first.
    std::string problem_;
    bool help_ = false;
};

}  // namespace tw
