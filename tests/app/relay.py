"""A bad line between clients and one server, all on loopback."""

import collections
import heapq
import itertools
import random
import select
import socket
import threading
import time

LOOPBACK = "127.0.0.1"


def is_small_talk(datagram):
    """Whether it holds only ENet's acknowledgements and pings, and a client's one-byte pulses."""
    at = 4 if datagram[0] & 0x80 else 2
    while at < len(datagram):
        command = datagram[at] & 15
        size = 7 if command == 6 and datagram[at + 4:at + 6] == b"\0\1" else {1: 8, 5: 4}.get(command)
        if size is None:
            return False
        at += size
    return True


class Relay:
    """Passes datagrams on after a delay each way, and loses some."""

    def __init__(self, server_port, loss, delay):
        self.server = (LOOPBACK, server_port)
        self.loss = loss
        self.delay = delay
        self.lost = 0
        self.small_talk = collections.Counter()
        self.front = self.new_socket()
        self.port = self.front.getsockname()[1]
        self.backs = {}
        self.closed = threading.Event()
        self.thread = threading.Thread(target=self.run)
        self.thread.start()

    @staticmethod
    def new_socket():
        made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        made.bind((LOOPBACK, 0))
        return made

    def way_on(self, arrived_at, sender):
        """Each client has a socket of its own towards the server."""
        if arrived_at is not self.front:
            return self.front, next(client for client, back in self.backs.items() if back is arrived_at)
        if sender not in self.backs:
            self.backs[sender] = self.new_socket()
        return self.backs[sender], self.server

    def run(self):
        dice = random.Random(1)
        order = itertools.count()
        waiting = []
        while not self.closed.is_set():
            for ready in select.select([self.front, *self.backs.values()], [], [], 0.002)[0]:
                data, sender = ready.recvfrom(4096)
                if is_small_talk(data):
                    self.small_talk[ready, sender] += 1
                else:
                    self.small_talk.clear()
                if dice.random() < self.loss:
                    self.lost += 1
                else:
                    due = time.monotonic() + self.delay
                    heapq.heappush(waiting, (due, next(order), data, *self.way_on(ready, sender)))
            while waiting and waiting[0][0] <= time.monotonic():
                _, _, data, via, to = heapq.heappop(waiting)
                via.sendto(data, to)

    def is_quiet(self, clients):
        """Whether each end has sent some seconds' worth of small talk since any news, and so has none left to repeat.
        It is counted and not timed, so that a stall does not pass for quiet."""
        return sum(count >= 16 for count in list(self.small_talk.values())) >= 2 * clients

    def close(self):
        self.closed.set()
        self.thread.join()
        for each in [self.front, *self.backs.values()]:
            each.close()
