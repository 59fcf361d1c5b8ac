package games.referee.browser;

import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.ZombicideState;
import games.referee.zombicide.ZombicideView;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Zombicide, for the page. */
final class ZombicidePresenter implements Presenter<ZombicideState, ZombicideAction, ZombicideEvent> {
    private static final int DEATH = Integer.MAX_VALUE;

    private final ZombicideConfig config;
    private final ZombicideRules rules;

    ZombicidePresenter(ZombicideConfig config) {
        this.config = config;
        this.rules = ZombicideRules.of(config);
    }

    @Override
    public JsonObject view(ZombicideState state, int seat) {
        ZombicideView view = rules.view(state);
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
        return ZombicideActions.offered(config, rules.view(state));
    }

    @Override
    public JsonObject effect(ZombicideEvent event) {
        JsonObject json = JsonObject.typed(event);
        if (event instanceof ZombicideEvent.SurvivorWounded e) {
            return json.put("survivor", e.survivor());
        } else if (event instanceof ZombicideEvent.ZombieHit e) {
            return json.put("zombie", e.zombie()).put("survivor", e.survivor());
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
    public Either<Rejection, Seq<OddsQuestion>> odds(ZombicideState state, int seat, ZombicideAction action) {
        return rules.outcomes(state, action, OddsQuestion.CHEAP).map(outcomes -> {
            if (action instanceof ZombicideAction.Search) {
                return List.of(OddsQuestion.of(
                        "The find", outcomes, ZombicidePresenter::find, item -> item.replace('-', ' ')));
            } else if (action instanceof ZombicideAction.EndRound) {
                return rules.view(state).survivors().filter(SurvivorView::alive).map(each -> fate(each, outcomes));
            }
            return List.empty();
        });
    }

    private static String find(Outcome<ZombicideState, ZombicideEvent> outcome) {
        return OddsQuestion.events(outcome, ZombicideEvent.ItemGained.class)
                .head()
                .item();
    }

    private static OddsQuestion fate(SurvivorView survivor, Seq<Outcome<ZombicideState, ZombicideEvent>> outcomes) {
        return OddsQuestion.of(survivor.name(), outcomes, outcome -> wounds(survivor, outcome), wounds -> {
            if (wounds == 0) {
                return "Unhurt";
            }
            return wounds == DEATH ? "Dies" : wounds + (wounds == 1 ? " wound" : " wounds");
        });
    }

    private static Integer wounds(SurvivorView survivor, Outcome<ZombicideState, ZombicideEvent> outcome) {
        if (outcome.events().contains(new ZombicideEvent.SurvivorDied(survivor.name()))) {
            return DEATH;
        }
        return OddsQuestion.events(outcome, ZombicideEvent.SurvivorWounded.class)
                .filter(wounded -> wounded.survivor().equals(survivor.name()))
                .foldLeft(0, (sum, wounded) -> sum + wounded.amount());
    }
}
