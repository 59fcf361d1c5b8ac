package com.example.longwayhome;

import com.example.longwayhome.Scene.Told;
import games.referee.core.HostAction;
import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Perspective;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** One rule set that holds four games, so the whole story has one save, one undo and one stream of dice. */
final class Story extends Rules<Moment<?, ?, ?>, Move, Told> {
    private static final Seq<Scene<?, ?, ?>> SCENES =
            List.of(Ambush.scene(), Mine.scene(), Town.scene(), Spaceport.scene());

    static RuleSet<NoConfig, Moment<?, ?, ?>, Move, Told> ruleSet() {
        Map<Class<?>, Notation<?>> inner = SCENES.toLinkedMap(
                Scene::actions, scene -> scene.game().ruleSet().notation());
        return RuleSet.builder("long-way-home", new Story(), Notation.ofRecords(Move.class, inner))
                .seats(1)
                .narrator(told -> told.scene().narrate(told.event()))
                .board((rules, now) -> now.board())
                .perspective(rules -> new Perspective<>() {
                    @Override
                    public Object view(Moment<?, ?, ?> now, int side) {
                        return now.view();
                    }

                    @Override
                    public Seq<Told> events(Moment<?, ?, ?> before, Seq<Told> told, Moment<?, ?, ?> after, int side) {
                        return after.seen(before, told);
                    }
                })
                .hostActionsAre(move -> move instanceof Move.Inner own && own.action() instanceof HostAction)
                .bot("autopilot", rules -> autopilot())
                .snapshot(
                        Saved.class,
                        (rules, now) -> now.saved(),
                        (rules, saved) -> SCENES.find(scene -> scene.name().equals(Text.nameOf(saved)))
                                .get()
                                .restore(saved))
                .build();
    }

    private static Policy<Moment<?, ?, ?>, Move> autopilot() {
        return (now, rng) -> now.autopilot(autopilot()).decide(now, rng);
    }

    @Override
    protected Moment<?, ?, ?> setUp(Step<Told> step) {
        return SCENES.head().begin(step);
    }

    @Override
    public Option<Rejection> check(Moment<?, ?, ?> now, Move move) {
        return move instanceof Move.Onward && next(now).isDefined() ? Option.none() : now.check(move);
    }

    @Override
    protected Moment<?, ?, ?> resolve(Moment<?, ?, ?> now, Move move, Step<Told> step) {
        return move instanceof Move.Onward ? next(now).get().begin(step) : now.play(move, step);
    }

    @Override
    public Seq<Move> legalActions(Moment<?, ?, ?> now) {
        return next(now).isDefined() ? List.of(new Move.Onward()) : now.moves();
    }

    @Override
    public Status status(Moment<?, ?, ?> now) {
        return next(now).isDefined() ? Status.ONGOING : now.status();
    }

    /** The scene to go on to, once this one is won. */
    private static Option<Scene<?, ?, ?>> next(Moment<?, ?, ?> now) {
        return SCENES.drop(SCENES.indexOf(now.scene()) + 1)
                .headOption()
                .filter(scene -> now.status().equals(Status.WON));
    }
}
