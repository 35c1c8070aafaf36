#include "host.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>
#include <format>
#include <limits>
#include <span>
#include <utility>

namespace tw::net {
namespace {

constexpr std::uint32_t most_datagrams_a_poll = 2048;
constexpr int most_services_a_poll = 256;
constexpr std::int64_t ip_and_udp_headers = 28;

template <class Value>
Value read_at(std::span<const enet_uint8> bytes) {
    Value value{};
    std::memcpy(&value, bytes.data(), std::min(sizeof value, bytes.size()));
    return value;
}

using CommandTypes = std::bitset<ENET_PROTOCOL_COMMAND_MASK + 1>;

/// The types of a datagram's commands, up to its first fragment.
CommandTypes types_of(std::span<const enet_uint8> commands) {
    CommandTypes types;
    while (commands.size() >= sizeof(ENetProtocolCommandHeader)) {
        const auto command = read_at<ENetProtocol>(commands);
        const int type = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
        std::size_t size = type < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(type) : 0;
        types.set(type);
        switch (type) {
            case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
            case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT: return types;
            case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
                size += ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
                size += ENET_NET_TO_HOST_16(command.sendUnreliable.dataLength);
                break;
            case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
                size += ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
                break;
            default: break;
        }
        if (size == 0 || size > commands.size()) break;
        commands = commands.subspan(size);
    }
    return types;
}

std::string take_bytes(ENetPacket* packet) {
    const std::unique_ptr<ENetPacket, decltype(&enet_packet_destroy)> owner(packet, enet_packet_destroy);
    return {packet->data, packet->data + packet->dataLength};
}

/// On hearing that a connection is over, ENet throws away the packets that it has read and not yet handed on.
void rescue_packets(ENetPeer& peer, Traffic& traffic) {
    while (ENetPacket* packet = enet_peer_receive(&peer, nullptr)) traffic.rescued.push_back(take_bytes(packet));
}

/// Sees each datagram before ENet does, and returns 1 to discard it. A listening host takes no fragments: ENet sets
/// aside memory for a whole packet on the word of the first, and over its own limit it stalls and tells nobody.
template <bool Listening>
int ENET_CALLBACK screen_datagram(ENetHost* host, ENetEvent* /*event*/) {
    const std::span<const enet_uint8> datagram(host->receivedData, host->receivedDataLength);
    const unsigned first_word = ENET_NET_TO_HOST_16(read_at<enet_uint16>(datagram));
    const std::size_t header = (first_word & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0 ? 4 : 2;
    if (datagram.size() < header) return 1;
    const CommandTypes types = types_of(datagram.subspan(header));
    const bool fragment = Listening && (types[ENET_PROTOCOL_COMMAND_SEND_FRAGMENT] ||
                                        types[ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT]);
    const std::size_t slot = first_word & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (slot < host->peerCount && host->peers[slot].address.host == host->receivedAddress.host &&
        host->peers[slot].address.port == host->receivedAddress.port) {
        Traffic& traffic = *static_cast<Traffic*>(host->peers[slot].data);
        traffic.received += datagram.size();
        traffic.fragments |= fragment;
        if (types[ENET_PROTOCOL_COMMAND_DISCONNECT] && !fragment) rescue_packets(host->peers[slot], traffic);
    }
    return fragment ? 1 : 0;
}

void set_timeout(ENetPeer& peer, std::uint32_t milliseconds) {
    enet_peer_timeout(&peer, 0, milliseconds, milliseconds);
}

}  // namespace

void Host::Closer::operator()(ENetHost* host) const {
    enet_host_destroy(host);
    enet_deinitialize();
}

Result<Host> Host::create(const ENetAddress* address, std::size_t slots, double timeout_seconds) {
    if (!(timeout_seconds >= 2 && timeout_seconds <= 3600)) return fail("timeout_seconds must be from 2 to 3600");
    if (enet_initialize() != 0) return fail("the network cannot be used");
    Host made;
    made.host_.reset(enet_host_create(address, slots, 1, 0, 0));
    if (!made.host_) {
        enet_deinitialize();
        if (address == nullptr) return fail("no socket can be opened");
        return fail(std::format("cannot listen on {}: it is in use, or is not this machine's", to_text(*address)));
    }
    made.timeout_milliseconds_ = static_cast<std::uint32_t>(timeout_seconds * 1000);
    made.traffic_.resize(slots);
    for (Slot slot = 0; slot < slots; ++slot) made.host_->peers[slot].data = &made.traffic_[slot];
    return made;
}

Result<Host> Host::listen(const ENetAddress& address, std::size_t slots, double timeout_seconds) {
    Result<Host> made = create(&address, slots, timeout_seconds);
    if (made) made->host_->intercept = screen_datagram<true>;
    return made;
}

Result<Host> Host::dial(const ENetAddress& address, std::uint32_t data, double timeout_seconds) {
    // A socket that talks to this machine alone is not opened to others.
    const ENetAddress own{.host = ENET_HOST_TO_NET_32(0x7f000001)};
    Result<Host> made = create(is_loopback(address) ? &own : nullptr, 1, timeout_seconds);
    if (!made) return made;
    ENetPeer* peer = enet_host_connect(made->host_.get(), &address, 1, data);
    if (peer == nullptr) return fail("no connection can be opened");
    made->host_->intercept = screen_datagram<false>;
    set_timeout(*peer, made->timeout_milliseconds_);
    return made;
}

void Host::set_timeouts(std::uint32_t milliseconds) {
    for (ENetPeer& peer : std::span(host_->peers, host_->peerCount)) set_timeout(peer, milliseconds);
}

void Host::note(const ENetEvent& event, std::vector<Arrival>& arrivals) {
    const Slot slot = event.peer - host_->peers;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        set_timeout(*event.peer, timeout_milliseconds_);
        traffic_[slot] = {};
        return arrivals.push_back({Arrival::Type::connected, slot, event.data});
    }
    for (std::string& bytes : std::exchange(traffic_[slot].rescued, {}))
        arrivals.push_back({Arrival::Type::packet, slot, 0, std::move(bytes)});
    arrivals.push_back(event.type == ENET_EVENT_TYPE_DISCONNECT
                           ? Arrival{Arrival::Type::disconnected, slot, event.data}
                           : Arrival{Arrival::Type::packet, slot, 0, take_bytes(event.packet)});
}

bool Host::has_datagram() const {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(host_->socket, &condition, 0) == 0 && (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

/// ENet stops reading after 256 datagrams, at an empty or overlong one, and at each connection that begins or ends.
/// It does not say whether more are waiting, so the socket is asked.
std::vector<Arrival> Host::take_arrivals() {
    std::vector<Arrival> arrivals;
    const std::uint32_t datagrams_before = host_->totalReceivedPackets;
    for (int service = 0; service < most_services_a_poll; ++service) {
        ENetEvent event{};
        int found = enet_host_service(host_.get(), &event, 0);
        for (; found > 0; found = enet_host_check_events(host_.get(), &event)) note(event, arrivals);
        if (host_->totalReceivedPackets - datagrams_before >= most_datagrams_a_poll || !has_datagram()) break;
    }
    return arrivals;
}

/// ENet looks for timeouts before it reads. After a stall of this end's own, it would give up on connections whose
/// acknowledgements are waiting in the socket.
std::vector<Arrival> Host::poll() {
    const std::uint32_t before = std::exchange(polled_at_, enet_time_get());
    if (polled_at_ - before < timeout_milliseconds_ / 2) return take_arrivals();
    set_timeouts(std::numeric_limits<std::uint32_t>::max());
    std::vector<Arrival> arrivals = take_arrivals();
    set_timeouts(timeout_milliseconds_);
    return arrivals;
}

void Host::hang_up(Slot slot, std::uint32_t data, Queued queued) {
    (queued == Queued::deliver ? enet_peer_disconnect_later : enet_peer_disconnect)(&host_->peers[slot], data);
}

void Host::send(Slot slot, std::string_view bytes) {
    ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
    if (packet == nullptr) return;
    traffic_[slot].unacknowledged += bytes.size();
    packet->userData = &traffic_[slot];
    // ENet frees a reliable packet when the last of it has been acknowledged.
    packet->freeCallback = [](ENetPacket* done) {
        static_cast<Traffic*>(done->userData)->unacknowledged -= done->dataLength;
    };
    if (enet_peer_send(&host_->peers[slot], 0, packet) != 0) enet_packet_destroy(packet);
}

std::int64_t Host::take_bytes_received() {
    return std::exchange(host_->totalReceivedData, 0) +
           ip_and_udp_headers * std::exchange(host_->totalReceivedPackets, 0);
}

}  // namespace tw::net
