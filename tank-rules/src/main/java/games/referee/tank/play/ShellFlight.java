package games.referee.tank.play;

import games.referee.tank.TankEvent;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** How shells fly: all together, each swept along its whole path, with contacts resolved in order of time. */
final class ShellFlight {
    private ShellFlight() {}

    static void fly(Draft draft) {
        Queue<Contact> contacts = new PriorityQueue<>(1);
        int fromPlayers = 0;
        for (ShellState shell : draft.shells) {
            expect(Contact.withObstacle(draft, shell), contacts);
            fromPlayers += shell.isFromPlayer() ? 1 : 0;
        }
        if (fromPlayers != 0 && (fromPlayers != draft.shells.size() || draft.config.versus())) {
            expectCollisions(draft, contacts);
        }
        if (!contacts.isEmpty()) {
            resolveAll(draft, contacts);
        }
        for (ShellState shell : draft.shells) {
            shell.advance(shell.facing, shell.speed());
        }
    }

    private static void expect(@Nullable Contact contact, Queue<Contact> contacts) {
        if (contact != null) {
            contacts.add(contact);
        }
    }

    /** Each opposed pair has a player's shell in it, and one that is hostile to player one. */
    private static void expectCollisions(Draft draft, Queue<Contact> contacts) {
        Neighbours hostile = new Neighbours(draft.shells.size(), draft.config.cellSize());
        for (ShellState shell : draft.shells) {
            if (draft.rulebook.areOpposed(shell.owner, 1)) {
                hostile.add(shell);
            }
        }
        int size = draft.config.shellSize();
        for (ShellState shell : draft.shells) {
            if (shell.isFromPlayer()) {
                for (Body other : hostile.crossing(shell, size)) {
                    if (other instanceof ShellState met && met.owner != shell.owner) {
                        expect(Contact.between(shell, met, size), contacts);
                    }
                }
            }
        }
    }

    private static void resolveAll(Draft draft, Queue<Contact> contacts) {
        while (!contacts.isEmpty()) {
            resolve(draft, contacts.remove(), contacts);
        }
        draft.shells.removeIf(shell -> shell.spent);
    }

    private static void resolve(Draft draft, Contact contact, Queue<Contact> contacts) {
        ShellState shell = contact.shell();
        if (shell.spent) {
            return;
        }
        if (contact.target() instanceof ShellState other) {
            if (!other.spent) {
                collide(draft, contact, other);
            }
            return;
        }
        // An earlier shell may have destroyed what was in this one's way.
        Contact present = Contact.withObstacle(draft, shell);
        if (contact.equals(present)) {
            strike(draft, contact);
        } else {
            expect(present, contacts);
        }
    }

    private static void collide(Draft draft, Contact contact, ShellState other) {
        ShellState shell = contact.shell();
        contact.stop(shell);
        contact.stop(other);
        draft.emit(new TankEvent.ShellsCollided(shell.id, other.id, (shell.x + other.x) / 2, (shell.y + other.y) / 2));
    }

    private static void strike(Draft draft, Contact contact) {
        ShellState shell = contact.shell();
        contact.stop(shell);
        if (contact.target() instanceof PlayerState player) {
            Combat.hitPlayer(draft, player, 1, shell.id, shell.x, shell.y);
        } else if (contact.target() instanceof EnemyState enemy) {
            Combat.hitEnemy(draft, enemy, 1, shell.owner, shell.id, shell.x, shell.y);
        } else {
            Combat.hitTerrain(draft, shell);
        }
    }
}
