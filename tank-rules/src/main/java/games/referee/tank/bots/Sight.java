package games.referee.tank.bots;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.CellKind;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Rulebook;
import games.referee.tank.play.ShellState;
import games.referee.tank.play.TankBody;
import games.referee.tank.play.World;
import games.referee.tank.views.Cover;
import io.vavr.collection.Seq;

/**
 * What one player's bot knows of friend and foe: no more than the view shows, and where its own tank is.
 *
 * @param foes the enemies, and in versus the other player, that forest does not hide
 * @param partners the other player, if they are on its side and on the field
 * @param missesFoe whether forest hides one
 */
record Sight(
        Rulebook rulebook, World world, PlayerState me, Seq<TankBody> foes, Seq<TankBody> partners, boolean missesFoe) {
    static Sight of(Rulebook rulebook, World world, PlayerState me) {
        Seq<TankBody> others = world.tanks().filter(tank -> tank.id != me.id);
        Seq<TankBody> foes = others.filter(tank -> rulebook.areOpposed(tank.id, me.id));
        Seq<TankBody> seen = foes.filter(tank -> !Cover.hides(world, rulebook.config(), tank));
        return new Sight(
                rulebook,
                world,
                me,
                seen,
                others.filter(tank -> !rulebook.areOpposed(tank.id, me.id)),
                seen.size() < foes.size());
    }

    boolean isOwnBase(Position cell) {
        return world.terrain().grid().at(cell) == Grid.BASE && rulebook.ownsBase(me, cell, world.players());
    }

    boolean isRivalBase(Position cell) {
        return world.terrain().grid().at(cell) == Grid.BASE && !isOwnBase(cell);
    }

    boolean isHazard(Position cell) {
        char glyph = world.terrain().grid().at(cell);
        return Grid.isCustom(glyph)
                && rulebook.config()
                        .cellKinds()
                        .get(rulebook.cells().nameOf(glyph))
                        .exists(CellKind::hazard);
    }

    /** The cell that would stop a shell fired this way now, if it met no tank. */
    Position cellInLine(Direction direction) {
        int size = rulebook.config().shellSize();
        ShellState shell = new ShellState(0, me.id, me, 0);
        shell.facing = direction;
        shell.advance(direction, world.terrain().clearance(shell, size, direction, Integer.MAX_VALUE));
        return world.terrain().cellStruck(shell, size);
    }
}
