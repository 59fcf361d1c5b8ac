package games.referee.browser;

import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxyState;
import games.referee.galaxy.GalaxyView;
import games.referee.galaxy.Ship;
import games.referee.galaxy.Shooter;
import games.referee.galaxy.Ware;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.function.Function;

/** Galaxy Warriors, for the page. */
final class GalaxyPresenter implements Presenter<GalaxyState, GalaxyAction, GalaxyEvent> {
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
    private final GalaxyRules rules;

    GalaxyPresenter(GalaxyConfig config) {
        this.config = config;
        this.rules = GalaxyRules.of(config);
    }

    @Override
    public JsonObject view(GalaxyState state, int seat) {
        GalaxyView view = rules.view(state);
        JsonObject json = new JsonObject()
                .put("maxStat", config.maxStat())
                .put("maxHealth", config.maxHealth())
                .put("holdSlots", config.holdSlots())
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
    public Seq<GalaxyAction> actions(GalaxyState state, int seat) {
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
    public Either<Rejection, Seq<OddsQuestion>> odds(GalaxyState state, int seat, GalaxyAction action) {
        return rules.outcomes(state, action, OddsQuestion.CHEAP).map(outcomes -> {
            if (action instanceof GalaxyAction.Attack) {
                return List.of(shot("Your shot", Shooter.PLAYER, outcomes), shot("Its shot", Shooter.ENEMY, outcomes));
            } else if (action instanceof GalaxyAction.Jump jump
                    && jump.galaxy().enemyKind().isDefined()) {
                return List.of(
                        stat("Its strength", Ship::strength, outcomes),
                        stat("Its armor", Ship::armor, outcomes),
                        stat("Its luck", Ship::luck, outcomes));
            }
            return List.empty();
        });
    }

    private static OddsQuestion shot(String title, Shooter shooter, Seq<Outcome<GalaxyState, GalaxyEvent>> outcomes) {
        return OddsQuestion.of(title, outcomes, outcome -> damage(shooter, outcome), damage -> switch (damage) {
            case NO_SHOT -> "Destroyed first";
            case 0 -> "Misses";
            default -> "Hits for " + damage;
        });
    }

    private static Integer damage(Shooter shooter, Outcome<GalaxyState, GalaxyEvent> outcome) {
        boolean missed = outcome.events().contains(new GalaxyEvent.ShotMissed(shooter));
        return OddsQuestion.events(outcome, GalaxyEvent.ShotHit.class)
                .find(hit -> hit.shooter() == shooter)
                .map(GalaxyEvent.ShotHit::damage)
                .getOrElse(missed ? 0 : NO_SHOT);
    }

    private OddsQuestion stat(
            String title, Function<Ship, Integer> stat, Seq<Outcome<GalaxyState, GalaxyEvent>> outcomes) {
        return OddsQuestion.of(
                title,
                outcomes,
                outcome -> stat.apply(rules.view(outcome.state()).enemy().get()),
                String::valueOf);
    }
}
