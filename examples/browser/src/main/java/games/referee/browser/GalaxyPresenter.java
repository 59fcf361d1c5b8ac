package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Kept;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyView;
import games.referee.galaxy.Ship;
import games.referee.galaxy.Shooter;
import games.referee.galaxy.Ware;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Galaxy Warriors, for the page. Its state is a {@link Kept} under a mod that keeps a value. */
final class GalaxyPresenter<S> implements Presenter<S, GalaxyAction, GalaxyEvent> {
    private static final int NO_SHOT = -1;
    private static final Seq<GalaxyAction> ACTIONS = List.of(Galaxy.values())
            .<GalaxyAction>map(GalaxyAction.Jump::new)
            .appendAll(List.of(
                    new GalaxyAction.Attack(),
                    new GalaxyAction.ApplyReactor(),
                    new GalaxyAction.Restart(),
                    new GalaxyAction.Grab()))
            .appendAll(List.of(Cargo.values()).map(GalaxyAction.GrabOne::new))
            .appendAll(List.of(Ware.values()).map(GalaxyAction.Buy::new));

    private final GalaxyConfig config;
    private final Game<?, S, GalaxyAction, GalaxyEvent> game;

    GalaxyPresenter(Game<GalaxyConfig, S, GalaxyAction, GalaxyEvent> game) {
        this.game = game;
        this.config = game.config();
    }

    private GalaxyView seen(S state) {
        return (GalaxyView) Kept.innermost(game.perspective().view(state, 0));
    }

    /** What a mod has to say: the answers to the questions that it has added. */
    private Seq<String> notes(S state) {
        return game.ruleSet()
                .queries()
                .removeAll(game.original().ruleSet().queries())
                .flatMap(query -> game.query(query.verb(), state));
    }

    @Override
    public JsonObject view(S state, int seat) {
        GalaxyView view = seen(state);
        JsonObject json = new JsonObject()
                .put("maxStat", config.maxStat())
                .put("maxHealth", config.maxHealth())
                .put("holdSlots", config.holdSlots())
                .texts("notes", notes(state))
                .put("galaxy", view.galaxy())
                .put("ship", ship(view.ship()));
        view.enemy()
                .forEach(enemy -> json.put(
                        "enemy",
                        ship(enemy).put("kind", view.galaxy().enemyKind().get())));
        return json;
    }

    private static JsonObject ship(Ship ship) {
        return new JsonObject()
                .put("strength", ship.strength())
                .put("armor", ship.armor())
                .put("luck", ship.luck())
                .put("health", ship.health())
                .texts("hold", ship.hold().map(Text::nameOf));
    }

    @Override
    public boolean isNews(GalaxyEvent event) {
        return event instanceof GalaxyEvent.ShipDestroyed
                || event instanceof GalaxyEvent.ShipLost
                || event instanceof GalaxyEvent.Restarted
                || event instanceof GalaxyEvent.EnemyDestroyed;
    }

    @Override
    public Seq<GalaxyAction> actions(S state, int seat) {
        return ACTIONS;
    }

    @Override
    public JsonObject effect(GalaxyEvent event) {
        JsonObject json = JsonObject.typed(event);
        if (event instanceof GalaxyEvent.ShotHit hit) {
            return json.put("shooter", hit.shooter()).put("damage", hit.damage());
        } else if (event instanceof GalaxyEvent.ShotMissed missed) {
            return json.put("shooter", missed.shooter());
        } else if (event instanceof GalaxyEvent.ReactorApplied applied) {
            return json.put("healed", applied.healed());
        }
        return json;
    }

    @Override
    public JsonObject button(GalaxyAction action) {
        JsonObject json = JsonObject.typed(action);
        if (action instanceof GalaxyAction.Jump jump) {
            json.put("galaxy", jump.galaxy());
            jump.galaxy().enemyKind().forEach(kind -> json.put("enemy", kind));
        }
        return json;
    }

    @Override
    public Either<Rejection, Seq<OddsQuestion>> odds(S state, int seat, GalaxyAction action, Effort effort) {
        if (action instanceof GalaxyAction.Attack) {
            return Outcomes.of(game.rules(), state, action, effort, event -> true, (after, events) -> events)
                    .map(shots ->
                            List.of(shot("Your shot", Shooter.PLAYER, shots), shot("Its shot", Shooter.ENEMY, shots)));
        } else if (action instanceof GalaxyAction.Jump jump
                && jump.galaxy().enemyKind().isDefined()) {
            return Outcomes.of(
                            game.rules(),
                            state,
                            action,
                            effort,
                            event -> false,
                            (after, events) -> seen(after).enemy().get())
                    .map(ships -> List.of(
                            ships.ask("Its strength", Ship::strength, String::valueOf),
                            ships.ask("Its armor", Ship::armor, String::valueOf),
                            ships.ask("Its luck", Ship::luck, String::valueOf)));
        }
        return Either.right(List.empty());
    }

    private static OddsQuestion shot(String title, Shooter shooter, Outcomes<Seq<GalaxyEvent>> shots) {
        return shots.ask(title, events -> damage(shooter, events), damage -> switch (damage) {
            case NO_SHOT -> "Destroyed first";
            case 0 -> "Misses";
            default -> "Hits for " + damage;
        });
    }

    private static Integer damage(Shooter shooter, Seq<GalaxyEvent> events) {
        for (GalaxyEvent event : events) {
            if (event instanceof GalaxyEvent.ShotHit hit && hit.shooter() == shooter) {
                return hit.damage();
            }
        }
        return events.contains(new GalaxyEvent.ShotMissed(shooter)) ? 0 : NO_SHOT;
    }
}
