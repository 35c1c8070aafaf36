#include "hall.hpp"

#include <tilewalk/base/text.hpp>

#include "heroes.hpp"
#include "identity.hpp"
#include "simulation.hpp"

namespace tw::net {
namespace {

/// So few are all told in the tick of the beat. More are spread over the ticks up to the next.
constexpr std::size_t updates_worth_spreading = 16;
/// A stall of the server's own is no silence of its clients.
constexpr double longest_counted_silence = 0.25;

}  // namespace

struct Hall::Listener : Observer {
    void on_command(const World& /*world*/, const Command& command) override {
        if (!chronicle) return;
        chronicle->facts.note(command);
        if (const auto* change = std::get_if<command::SetActorState>(&command))
            chronicle->tracks.note_change(change->actor);
        if (const auto* change = std::get_if<command::SetActorProperty>(&command))
            chronicle->tracks.note_change(change->actor);
    }
    void on_restored(const World& /*world*/) override { chronicle.reset(); }

    std::optional<Chronicle> chronicle;
};

Result<> check(const ServerOptions& options) {
    if (options.most_clients < 1 || options.most_clients > 4000) return fail("most_clients must be from 1 to 4000");
    if (options.sight < 1 || options.sight > 256) return fail("sight must be from 1 to 256 cells");
    if (options.updates_per_second < 1 || options.updates_per_second > 60)
        return fail("updates_per_second must be from 1 to 60");
    if (options.bytes_per_second < 200 * options.updates_per_second || options.bytes_per_second > 500'000)
        return fail("bytes_per_second must be from 200 for each update to 500,000");
    return options.messages_per_second >= 0 ? Result<>{} : fail("messages_per_second must be 0 or more");
}

Hall::Hall(World& world, ServerOptions options)
    : world_(world), options_(std::move(options)), listener_(std::make_shared<Listener>()) {
    world.add_observer(listener_);
    begin_anew();
}

void Hall::begin_anew() {
    put_away_heroes(world_);
    ticks_per_beat_ = (world_.ticks_per_second() + options_.updates_per_second - 1) / options_.updates_per_second;
    ticks_into_beat_ = 0;
    listener_->chronicle.emplace(world_, ticks_per_beat_).look();
}

void Hall::catch_up_with_restore() {
    if (listener_->chronicle) return;
    drop_all(Parting::restored);
    begin_anew();
}

void Hall::connect(std::size_t slot, std::uint32_t version, bool local) {
    catch_up_with_restore();
    const Session& session = sessions_.try_emplace(slot, world_, options_, ++sessions_begun_, local).first->second;
    if (version != protocol_version) return drop(slot, Parting::other_version);
    outbox.push_back({slot, wire::encoded(ToClient(session.challenge))});
}

void Hall::drop(std::size_t slot, Parting why) {
    const auto node = sessions_.extract(slot);
    if (!node) return;
    const Session& session = node.mapped();
    // In a world that was restored, the id may be anyone's.
    if (listener_->chronicle) put_away_hero(world_, session.hero);
    notices.push_back(
        {session.hero ? NoticeType::left : NoticeType::refused, session.hero, session.name, to_string(why)});
    outbox.push_back({slot, why});
}

void Hall::drop_all(Parting why) {
    while (!sessions_.empty()) drop(sessions_.begin()->first, why);
}

std::optional<std::size_t> Hall::slot_of(ActorId hero) const {
    const auto found = std::ranges::find(sessions_, hero, [](const auto& entry) { return entry.second.hero; });
    return hero && found != sessions_.end() ? std::optional(found->first) : std::nullopt;
}

void Hall::receive(std::size_t slot, std::string_view bytes) {
    catch_up_with_restore();
    const auto found = sessions_.find(slot);
    if (found == sessions_.end()) return;
    if (bytes.size() > longest_packet) return drop(slot, Parting::oversized);
    // With no levels to read from, no bytes can name a file.
    std::optional<ToServer> message = wire::decoded<ToServer>(bytes);
    const std::optional<Parting> fault = message ? hear(slot, found->second, std::move(*message)) : Parting::malformed;
    if (fault) drop(slot, *fault);
}

std::optional<Parting> Hall::hear(std::size_t slot, Session& session, ToServer message) {
    const auto* hello = std::get_if<Hello>(&message);
    if ((hello != nullptr) == static_cast<bool>(session.hero)) return Parting::malformed;
    session.quiet_seconds = 0;
    if (hello != nullptr) return greet(slot, session, *hello);
    if (world_.actor(session.hero) == nullptr) return Parting::kicked;
    if (auto* intention = std::get_if<Intention>(&message)) return session.intend(std::move(*intention), world_);
    auto* note = std::get_if<Note>(&message);
    if (!(note != nullptr ? session.notes : session.movements).spend()) return Parting::too_frequent;
    if (note == nullptr) return std::nullopt;
    if (note->bytes.size() > longest_client_message) return Parting::oversized;
    notices.push_back({NoticeType::message, session.hero, session.name, std::move(note->bytes)});
    return std::nullopt;
}

std::optional<Parting> Hall::greet(std::size_t slot, Session& session, const Hello& hello) {
    if (!options_.token.empty() && !proves_token(hello, session.challenge, options_.token)) return Parting::wrong_token;
    if (!is_sound_name(hello.name)) return Parting::bad_name;
    if (!hello.name.empty()) {
        if (!may_use_name(world_, hello) || !proves_key(hello, session.challenge)) return Parting::name_taken;
        const auto earlier =
            std::ranges::find(sessions_, hello.name, [](const auto& entry) { return entry.second.name; });
        if (earlier != sessions_.end()) drop(earlier->first, Parting::joined_again);
    }
    const auto playing = std::ranges::count_if(sessions_, [](const auto& entry) { return !!entry.second.hero; });
    if (playing >= options_.most_clients) return Parting::full;
    const Result<ActorId> hero = bring_in_hero(world_, hello, options_);
    if (!hero) return Parting::no_room;
    session.name = hello.name;
    session.hero = *hero;
    outbox.push_back({slot, wire::encoded(ToClient(welcome_for(session)))});
    notices.push_back({NoticeType::joined, session.hero, session.name});
    return std::nullopt;
}

Welcome Hall::welcome_for(const Session& session) {
    const auto shown = [&](const std::filesystem::path& file) {
        std::error_code unreadable;
        if (!session.local) return to_utf8(file.filename());
        return to_utf8(std::filesystem::exists(file, unreadable) ? identity_of(file) : file);
    };
    const LevelSet& levels = world_.levels();
    const Actor& hero = *world_.actor(session.hero);
    Regions& regions = listener_->chronicle->regions;
    return {shown(levels.opened_file()),
            shown(levels.rules().file),
            shown(levels.given_cost_image()),
            regions[MapId{}].name.fingerprint,
            world_.ticks_per_second(),
            ticks_per_beat_,
            session.hero,
            guise_of(world_, session.hero),
            regions[hero.at.map].name,
            hero.at.position,
            hero.facing};
}

void Hall::pass_time(double seconds) {
    for (auto next = sessions_.begin(); next != sessions_.end();) {
        auto& [slot, session] = *next++;
        session.notes.add_time(seconds);
        session.movements.add_time(seconds);
        session.quiet_seconds += std::min(seconds, longest_counted_silence);
        if (session.quiet_seconds > options_.timeout_seconds) {
            drop(slot, Parting::silent);
        } else if (session.hero && world_.actor(session.hero) == nullptr) {
            drop(slot, Parting::kicked);
        }
    }
}

void Hall::send_updates() {
    const int budget = options_.bytes_per_second * ticks_per_beat_ / world_.ticks_per_second();
    const bool last_chance = ticks_into_beat_ + 1 == ticks_per_beat_;
    std::size_t left = std::max(updates_worth_spreading, sessions_.size() / ticks_per_beat_ + 1);
    for (auto next = sessions_.lower_bound(next_to_update_); next != sessions_.end() && (left-- > 0 || last_chance);
         ++next) {
        auto& [slot, session] = *next;
        next_to_update_ = slot + 1;
        if (world_.actor(session.hero) == nullptr) continue;
        if (auto bytes = session.update(world_, *listener_->chronicle, options_.sight, budget))
            outbox.push_back({slot, std::move(*bytes)});
    }
}

void Hall::run_tick() {
    Chronicle& chronicle = *listener_->chronicle;
    bool way_felt = false;
    for (auto& [slot, session] : sessions_) {
        if (world_.actor(session.hero) != nullptr) session.reins.pull(world_, session.hero, chronicle, way_felt);
    }
    for (const Event& event : world_.step()) {
        if (event.type == EventType::state_changed) chronicle.facts.note_change(event.thing);
        events_.push_back(event);
    }
    if (++ticks_into_beat_ == ticks_per_beat_) {
        chronicle.look();
        ticks_into_beat_ = 0;
        next_to_update_ = 0;
    }
    send_updates();
}

Elapsed Hall::advance(double seconds) {
    catch_up_with_restore();
    const Result<int> ticks = take_due_ticks(Simulation::of(world_), seconds);
    if (!ticks) return {.error = ticks.error()};
    events_.clear();
    pass_time(seconds);
    for (int tick = 0; tick < *ticks; ++tick) run_tick();
    return {events_, *ticks};
}

}  // namespace tw::net
