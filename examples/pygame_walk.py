"""Click to walk, or to use a door, in pygame's own window and loop. Usage: python3 pygame_walk.py [MAP]"""

import sys

import pygame

import tilewalk

world = tilewalk.World(sys.argv[1] if len(sys.argv) > 1 else "demo/island.tmx")
hero = world.spawn_hero()
view = tilewalk.View(world, size=(960, 540), zoom=3)
view.camera.follow(hero, lag=0.15)

pygame.display.init()
screen = pygame.display.set_mode(view.camera.size, pygame.RESIZABLE)
clock = pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    for given in pygame.event.get(exclude=pygame.QUIT):
        if given.type == pygame.MOUSEBUTTONDOWN and given.button == pygame.BUTTON_LEFT:
            view.click(hero, given.pos)

    for event in world.advance(clock.tick(60) / 1000):
        if event.actor == hero:
            pygame.display.set_caption(f"{event.type} at {hero.cell}")

    view.camera.size = screen.get_size()
    screen.blit(pygame.image.frombuffer(view.render().data, view.camera.size, "RGBX"), (0, 0))
    pygame.draw.circle(screen, "white", pygame.mouse.get_pos(), 8, width=2)
    pygame.display.flip()
