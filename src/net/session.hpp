#pragma once

#include <tilewalk/net/server.hpp>

#include "interest.hpp"
#include "reins.hpp"

namespace tw::net {

/// So many a second, of which five seconds' worth may be saved up.
class Allowance {
public:
    static constexpr double seconds_saved = 5;

    explicit Allowance(double per_second) : per_second_(per_second), left_(per_second * seconds_saved) {}
    void add_time(double seconds) { left_ = std::min(left_ + per_second_ * seconds, per_second_ * seconds_saved); }
    [[nodiscard]] bool spend(double amount = 1) { return (left_ -= amount) >= 0; }

private:
    double per_second_;
    double left_;
};

/// What the server knows of one client.
struct Session {
    Session(const World& world, const ServerOptions& options, std::uint64_t its_number, bool is_local);

    /// Returns why the client must go, if it must.
    [[nodiscard]] std::optional<Parting> intend(Intention intention, const World& world);
    /// The bytes of this beat's update; nothing if there is no news. Call it once a beat, with the bytes that a beat
    /// has.
    [[nodiscard]] std::optional<std::string> update(const World& world, Chronicle& chronicle, int sight, int budget);

    std::uint64_t number;  ///< In order of connecting.
    bool local;
    Challenge challenge;
    std::string name;
    ActorId hero;  ///< False until it has said hello.

    Allowance notes;
    Allowance movements;
    double quiet_seconds = 0;
    bool congested = false;  ///< It has much to acknowledge, so updates wait and are merged.

    Reins reins;
    Interest interest;
    Report last_report;
    std::int64_t byte_credit = 0;
};

}  // namespace tw::net
