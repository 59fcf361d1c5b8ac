package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideState;
import games.referee.zombicide.ZombicideView;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Zombicide, for the page. */
final class ZombicidePresenter implements Presenter<ZombicideState, ZombicideAction, ZombicideEvent> {
    private final ZombicideConfig config;
    private final Game<?, ZombicideState, ZombicideAction, ZombicideEvent> game;
    private final RoundOdds roundOdds;

    ZombicidePresenter(Game<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        this.game = game;
        this.config = game.config();
        this.roundOdds = new RoundOdds(game);
    }

    private ZombicideView seen(ZombicideState state) {
        return (ZombicideView) game.perspective().view(state, 0);
    }

    @Override
    public JsonObject view(ZombicideState state, int seat) {
        ZombicideView view = seen(state);
        return new JsonObject()
                .put("winXp", config.winXp())
                .put("round", view.round())
                .put("level", view.level())
                .list(
                        "zones",
                        config.zones(),
                        zone -> new JsonObject()
                                .put("id", zone.id())
                                .put("spawn", zone.spawn())
                                .texts("neighbours", zone.neighbours()))
                .list(
                        "zombies",
                        view.zombies(),
                        zombie -> new JsonObject()
                                .put("id", zombie.id())
                                .put("kind", zombie.kind())
                                .put("zone", zombie.zone())
                                .put("wounds", zombie.wounds())
                                .put("stunned", zombie.stunned()))
                .list("survivors", view.survivors(), ZombicidePresenter::survivor)
                .list("owed", view.owed(), owed -> JsonObject.typed(owed).put("survivor", owed.survivor()));
    }

    private static JsonObject survivor(SurvivorView survivor) {
        return new JsonObject()
                .put("name", survivor.name())
                .put("alive", survivor.alive())
                .put("zone", survivor.zone())
                .put("wounds", survivor.wounds())
                .put("woundLimit", survivor.woundLimit())
                .put("xp", survivor.xp())
                .put("level", survivor.level())
                .put("actionsLeft", survivor.actionsLeft())
                .put("capacity", survivor.capacity())
                .put("handLimit", survivor.handLimit())
                .texts("hands", survivor.hands())
                .texts("reserve", survivor.reserve())
                .texts("skills", survivor.skills());
    }

    @Override
    public boolean isNews(ZombicideEvent event) {
        return event instanceof ZombicideEvent.SurvivorDied
                || event instanceof ZombicideEvent.LevelledUp
                || event instanceof ZombicideEvent.SkillChoiceOwed
                || event instanceof ZombicideEvent.SkillUnlocked
                || event instanceof ZombicideEvent.DiscardOwed
                || event instanceof ZombicideEvent.GameLevelChanged;
    }

    @Override
    public Seq<ZombicideAction> actions(ZombicideState state, int seat) {
        return ZombicideActions.offered(config, seen(state));
    }

    @Override
    public JsonObject effect(ZombicideEvent event) {
        JsonObject json = JsonObject.typed(event);
        if (event instanceof ZombicideEvent.SurvivorWounded e) {
            return json.put("survivor", e.survivor());
        } else if (event instanceof ZombicideEvent.ZombieHit e) {
            return json.put("zombie", e.zombie()).put("survivor", e.survivor());
        } else if (event instanceof ZombicideEvent.ZombieDamaged e) {
            return json.put("zombie", e.zombie());
        } else if (event instanceof ZombicideEvent.ZombieSplashed e) {
            return json.put("zombie", e.zombie());
        } else if (event instanceof ZombicideEvent.ZombieArrived e) {
            return json.put("zombie", e.zombie());
        } else if (event instanceof ZombicideEvent.ZombieMoved e) {
            return json.put("zombie", e.zombie());
        }
        return json;
    }

    @Override
    public JsonObject button(ZombicideAction action) {
        return ZombicideActions.button(action);
    }

    @Override
    public Either<Rejection, Seq<OddsQuestion>> odds(
            ZombicideState state, int seat, ZombicideAction action, Effort effort) {
        if (action instanceof ZombicideAction.Search) {
            return Outcomes.of(
                            game.rules(),
                            state,
                            action,
                            effort,
                            ZombicideEvent.ItemGained.class::isInstance,
                            (after, finds) -> ((ZombicideEvent.ItemGained) finds.head()).item())
                    .map(finds -> List.of(finds.ask("The find", item -> item, item -> item.replace('-', ' '))));
        }
        return action instanceof ZombicideAction.EndRound ? roundOdds.of(state, effort) : Either.right(List.empty());
    }
}
