package com.example.tanks;

import com.badlogic.gdx.math.Vector2;
import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerTank;
import games.referee.tank.Shell;
import games.referee.tank.TankView;
import io.vavr.control.Option;

/**
 * A moment between two ticks. Drawing things part of the way from one to the other keeps them smooth at any frame rate.
 *
 * @param before the view one tick ago
 * @param now the latest view
 * @param share how much of the tick between them has passed, from 0 to 1
 */
record Frame(TankView before, TankView now, float share) {
    Vector2 placeOf(PlayerTank tank) {
        // A tank that has just spawned, come out of the forest or begun a level did not drive here.
        Option<PlayerTank> was = before.players()
                .find(it -> it.id() == tank.id() && it.isAlive())
                .filter(it ->
                        before.level() == now.level() && !before.hiddenPlayers().contains(it.id()));
        return between(was.map(it -> new Vector2(it.x(), it.y())), tank.x(), tank.y());
    }

    Vector2 placeOf(EnemyTank tank) {
        Option<EnemyTank> was = before.enemies().find(it -> it.id() == tank.id());
        return between(was.map(it -> new Vector2(it.x(), it.y())), tank.x(), tank.y());
    }

    Vector2 placeOf(Shell shell) {
        Option<Shell> was = before.shells().find(it -> it.id() == shell.id());
        return between(was.map(it -> new Vector2(it.x(), it.y())), shell.x(), shell.y());
    }

    private Vector2 between(Option<Vector2> was, int x, int y) {
        var is = new Vector2(x, y);
        return was.map(from -> from.lerp(is, share)).getOrElse(is);
    }
}
