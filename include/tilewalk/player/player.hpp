#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <tilewalk/player/input.hpp>
#include <tilewalk/view/overlays.hpp>

namespace tw {

class Player;

/// How a `Player` looks and behaves. Each function may be empty.
struct PlayerOptions {
    Size size{1280, 720};        ///< Of its frames, in pixels, until the view is resized.
    std::optional<double> zoom;  ///< If absent, cells come out about 48 pixels wide.
    /// Whether entering a trigger called `exit` pauses the world and asks whether to leave.
    bool ask_at_exit = true;
    /// Gets each event of the world, after the player has reacted to it.
    std::function<void(Player&, const Event&)> on_event;
    /// Gets each line that is shown to the user.
    std::function<void(const std::string&)> on_message;

    std::filesystem::path save_file;  ///< Where `Action::save` writes; nowhere if empty.
    std::filesystem::path load_file;  ///< What `Action::load` reads until there has been a save; `save_file` if empty.
    /// Whether to reload the world when a file that it stands on is saved. If that fails, the world runs on.
    bool reload = false;
    /// Gives the options for each reload, if they hold rules that should be read again.
    std::function<Result<LevelSetOptions>()> map_options;

    /// Is called in place of `World::advance`, for a world that a replay or a server drives.
    std::function<Elapsed(double seconds)> advance;
    /// The user may move the camera, and not the hero.
    bool watch_only = false;
};

/// The game that `tilewalk play` is: a hero to steer, a camera, overlays and messages. It knows nothing of windows:
/// give it input and time, and draw its frames.
class Player {
public:
    /// The world must outlive the player, and stay where it is.
    Player(World& world, ActorId hero, PlayerOptions options = {});
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    ~Player();

    /// The one that it was made with.
    [[nodiscard]] World& world() { return world_; }
    /// The actor that it steers, whose id may change when the world is restored.
    [[nodiscard]] ActorId hero() const { return hero_; }
    /// Steers and follows another actor. When the world is restored, the player finds its hero again by name.
    void set_hero(ActorId hero);
    /// @{ Its own, for a program to adjust or to add to.
    [[nodiscard]] View& view() { return view_; }
    [[nodiscard]] Overlays& overlays() { return overlays_; }
    /// @}

    /// In the frame's pixels; nothing if the pointer is outside the window.
    void point_at(std::optional<ScreenPoint> pointer) { pointer_ = pointer; }
    /// Says what the user is holding, which stays in force until the next call.
    void hold(const Held& held);
    /// Makes the hero do as the user holds, whatever keys were down when its world was saved.
    void take_over();
    /// Does it at once. A click is taken to be where `point_at` last said.
    void act(Action action);
    /// Sends the hero off, and marks its goal.
    Receipt<> walk_to(const Target& target);
    /// Shows a line for a few seconds.
    void say(const std::string& message);
    /// Makes `finished` true, so that the window closes after this frame.
    void quit() { finished_ = true; }

    /// Runs the world, unless a question is waiting for its answer.
    void advance(double seconds);
    /// As `View::frame`, with the player's marks and messages.
    [[nodiscard]] const DrawList& frame() { return view_.frame(world_); }
    /// Whether the question at an exit is waiting for its answer.
    [[nodiscard]] bool asking() const { return asking_; }
    /// Whether the user or the program has quit.
    [[nodiscard]] bool finished() const { return finished_; }

private:
    class Hud;
    class Keeper;

    void click(Action action);
    void act_while_asking(Action action);
    void switch_camera();
    void steer_as_held();
    void answer(bool leave);
    void zoom(int steps);
    void react(const Event& event);
    void note_way_back();
    void draw_marks(const Drawing& drawing) const;

    World& world_;
    ActorId hero_;
    std::string hero_name_;
    PlayerOptions options_;
    View view_;
    std::unique_ptr<Hud> hud_;
    std::shared_ptr<Keeper> keeper_;
    Overlays overlays_;
    std::optional<ScreenPoint> pointer_;
    Held held_;
    std::optional<Place> goal_;
    double goal_seconds_ = 0;        // For how much longer a goal that was missed stays marked.
    std::optional<Place> way_back_;  // The last cell that the hero stood in outside any exit.
    bool asking_ = false;
    bool finished_ = false;
};

}  // namespace tw
