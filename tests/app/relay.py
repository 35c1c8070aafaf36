"""A bad line between clients and one server, all on loopback."""

import heapq
import itertools
import random
import select
import socket
import threading
import time

LOOPBACK = "127.0.0.1"


class Relay:
    """Passes datagrams on after a delay each way, and loses some."""

    def __init__(self, server_port, loss, delay):
        self.server = (LOOPBACK, server_port)
        self.loss = loss
        self.delay = delay
        self.passed = self.lost = 0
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
                if dice.random() < self.loss:
                    self.lost += 1
                else:
                    due = time.monotonic() + self.delay
                    heapq.heappush(waiting, (due, next(order), data, *self.way_on(ready, sender)))
            while waiting and waiting[0][0] <= time.monotonic():
                _, _, data, via, to = heapq.heappop(waiting)
                via.sendto(data, to)
                self.passed += 1

    def close(self):
        self.closed.set()
        self.thread.join()
        for each in [self.front, *self.backs.values()]:
            each.close()
