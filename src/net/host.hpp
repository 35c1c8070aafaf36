#pragma once

#include <memory>
#include <string>
#include <vector>

#include <enet/enet.h>

#include "address.hpp"

namespace tw::net {

/// One connection of a host, from 0. It is used again after the connection has ended.
using Slot = std::size_t;

struct Arrival {
    enum class Type { connected, packet, disconnected };

    Type type{};
    Slot slot = 0;
    std::uint32_t data = 0;  ///< What the other end connected or disconnected with; 0 if it timed out.
    std::string bytes;
};

/// What has passed through a connection.
struct Traffic {
    std::size_t unacknowledged = 0;  ///< Bytes that were sent.
    std::size_t received = 0;        ///< Bytes of datagrams.
    bool fragments = false;          ///< The other end has tried to send a listening host more than one datagram holds.
    std::vector<std::string> rescued;  ///< The packets that came just before the other end hung up.
};

/// A UDP socket with ENet's connections on it. Each carries packets reliably and in order. Nothing here waits.
class Host {
public:
    enum class Queued { drop, deliver };

    [[nodiscard]] static Result<Host> listen(const ENetAddress& address, std::size_t slots, double timeout_seconds);
    /// Begins to connect slot 0.
    [[nodiscard]] static Result<Host> dial(const ENetAddress& address, std::uint32_t data, double timeout_seconds);

    /// Takes in a bounded number of the datagrams that are waiting, and sends again what seems lost.
    [[nodiscard]] std::vector<Arrival> poll();
    /// It goes out with the next `flush` or `poll`.
    void send(Slot slot, std::string_view bytes);
    void flush() { enet_host_flush(host_.get()); }
    /// Keeps telling the other end until it has heard, which ends in an arrival.
    void hang_up(Slot slot, std::uint32_t data, Queued queued);
    /// Tells it once, and frees the slot with no arrival. What has not been flushed is lost.
    void cut(Slot slot, std::uint32_t data) { enet_peer_disconnect_now(&host_->peers[slot], data); }

    [[nodiscard]] Traffic& traffic(Slot slot) { return traffic_[slot]; }
    [[nodiscard]] const ENetAddress& address() const { return host_->address; }
    [[nodiscard]] const ENetAddress& address_of(Slot slot) const { return host_->peers[slot].address; }
    /// The bytes of all datagrams since the last call, with their IP and UDP headers.
    [[nodiscard]] std::int64_t take_bytes_received();

private:
    struct Closer {
        void operator()(ENetHost* host) const;
    };

    [[nodiscard]] static Result<Host> create(const ENetAddress* address, std::size_t slots, double timeout_seconds);
    void set_timeouts(std::uint32_t milliseconds);
    [[nodiscard]] bool has_datagram() const;
    [[nodiscard]] std::vector<Arrival> take_arrivals();
    void note(const ENetEvent& event, std::vector<Arrival>& arrivals);

    std::vector<Traffic> traffic_;  // Queued packets point into it, so it outlives the host.
    std::unique_ptr<ENetHost, Closer> host_;
    std::uint32_t timeout_milliseconds_ = 0;
    std::uint32_t polled_at_ = enet_time_get();
};

}  // namespace tw::net
