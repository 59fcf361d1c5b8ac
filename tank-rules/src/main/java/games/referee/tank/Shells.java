package games.referee.tank;

import games.referee.core.grid.Position;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** How shells fly: all together, each swept along its whole path, with contacts resolved in order of time. */
final class Shells {
    private Shells() {}

    /** Fires from a tank's centre, unless the sky is full. */
    static boolean fire(Battle battle, Body tank, int speed) {
        if (battle.shells.size() >= battle.config.maxShells()) {
            return false;
        }
        Shot shell = new Shot(battle.nextId++, tank.id, tank, speed);
        battle.shells.add(shell);
        battle.emit(new TankEvent.ShellFired(shell.id, tank.id, shell.x, shell.y, shell.facing));
        return true;
    }

    /** The loops are indexed so that a tick allocates no iterators. */
    static void fly(Battle battle) {
        List<Shot> shells = battle.shells;
        PriorityQueue<Contact> contacts = new PriorityQueue<>(1);
        int fromPlayers = 0;
        for (int i = 0; i < shells.size(); i++) {
            expect(Contact.withObstacle(battle, shells.get(i)), contacts);
            fromPlayers += shells.get(i).isFromPlayer() ? 1 : 0;
        }
        if (fromPlayers != 0 && fromPlayers != shells.size()) {
            expectCollisions(battle, contacts);
        }
        while (!contacts.isEmpty()) {
            resolve(battle, contacts.remove(), contacts);
        }
        shells.removeIf(shell -> shell.spent);
        for (int i = 0; i < shells.size(); i++) {
            Shot shell = shells.get(i);
            shell.advance(shell.facing, shell.speed());
        }
    }

    private static void expect(@Nullable Contact contact, Queue<Contact> contacts) {
        if (contact != null) {
            contacts.add(contact);
        }
    }

    private static void expectCollisions(Battle battle, Queue<Contact> contacts) {
        List<Shot> shells = battle.shells;
        Neighbours hostile = new Neighbours(shells.size(), battle.config.cellSize());
        for (int i = 0; i < shells.size(); i++) {
            if (!shells.get(i).isFromPlayer()) {
                hostile.add(shells.get(i));
            }
        }
        int size = battle.config.shellSize();
        for (int i = 0; i < shells.size(); i++) {
            Shot shell = shells.get(i);
            Body other = shell.isFromPlayer() ? hostile.firstAlong(shell, shell.facing, shell.speed(), size) : null;
            for (; other != null; other = hostile.next()) {
                expect(Contact.between(shell, (Shot) other, size), contacts);
            }
        }
    }

    private static void resolve(Battle battle, Contact contact, Queue<Contact> contacts) {
        Shot shell = contact.shell();
        if (shell.spent) {
            return;
        }
        if (contact.target() instanceof Shot other) {
            if (!other.spent) {
                collide(battle, contact, other);
            }
            return;
        }
        // An earlier shell may have destroyed what was in this one's way.
        Contact present = Contact.withObstacle(battle, shell);
        if (contact.equals(present)) {
            strike(battle, contact);
        } else {
            expect(present, contacts);
        }
    }

    private static void collide(Battle battle, Contact contact, Shot other) {
        Shot shell = contact.shell();
        contact.stop(shell);
        contact.stop(other);
        battle.emit(new TankEvent.ShellsCollided(shell.id, other.id, (shell.x + other.x) / 2, (shell.y + other.y) / 2));
    }

    private static void strike(Battle battle, Contact contact) {
        Shot shell = contact.shell();
        contact.stop(shell);
        if (contact.target() instanceof Player player) {
            Players.hit(battle, player, shell);
        } else if (contact.target() instanceof Enemy enemy) {
            Enemies.hit(battle, enemy, shell.owner, shell.id, shell.x, shell.y);
        } else {
            strikeTerrain(battle, shell);
        }
    }

    private static void strikeTerrain(Battle battle, Shot shell) {
        Terrain terrain = battle.terrain;
        Position cell = terrain.cellAhead(shell, battle.config.shellSize(), true);
        if (!Grid.stopsShells(terrain.grid().at(cell))) {
            cell = terrain.cellAhead(shell, battle.config.shellSize(), false);
        }
        battle.emit(
                switch (terrain.grid().at(cell)) {
                    case Grid.DESTRUCTIBLE -> wear(battle, shell, cell);
                    case Grid.INDESTRUCTIBLE ->
                        new TankEvent.ShellBlocked(shell.id, shell.x, shell.y, cell.x(), cell.y());
                    default -> new TankEvent.ShellReachedEdge(shell.id, shell.x, shell.y);
                });
    }

    private static TankEvent wear(Battle battle, Shot shell, Position block) {
        int hitsLeft = battle.terrain.worn().getOrElse(block, battle.config.blockHits()) - 1;
        battle.terrain = battle.terrain.withHitsLeft(block, hitsLeft);
        return hitsLeft > 0
                ? new TankEvent.BlockHit(shell.id, shell.x, shell.y, block.x(), block.y(), hitsLeft)
                : new TankEvent.BlockDestroyed(shell.id, shell.x, shell.y, block.x(), block.y());
    }
}
