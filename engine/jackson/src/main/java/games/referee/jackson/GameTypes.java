package games.referee.jackson;

import com.fasterxml.jackson.databind.JavaType;
import games.referee.core.Game;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.json.shapes.Shapes;
import games.referee.json.shapes.TypeRef;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ServiceLoader;

/**
 * The types that are {@code referee-json}'s to write, and not Jackson's.
 *
 * @param roots those beside Referee's own, each with its subtypes
 */
record GameTypes(Seq<Class<?>> roots) {
    static final GameTypes REFEREES = new GameTypes(List.empty());

    /** A game may use a string or a list as its event, but the host's strings and lists are not the game's. */
    private static final Seq<String> COMMON_PACKAGES = List.of("java.", "kotlin.", "io.vavr.");

    boolean has(JavaType type) {
        Class<?> raw = type.getRawClass();
        return !type.isThrowable() && (isReferees(raw) || roots.exists(root -> root.isAssignableFrom(raw)));
    }

    private static boolean isReferees(Class<?> type) {
        return type.getName().startsWith("games.referee.");
    }

    GameTypes with(Class<?> type) {
        return new GameTypes(roots.prepend(type));
    }

    GameTypes with(RuleSet<?, ?, ?, ?> ruleSet) {
        return new GameTypes(roots.prependAll(typesOf(ruleSet.game().original())
                .filter(type -> !COMMON_PACKAGES.exists(type.getName()::startsWith))));
    }

    /** Referee's own games are not even loaded, as their types are known by name. */
    GameTypes withDiscovered() {
        return List.ofAll(ServiceLoader.load(RuleSetProvider.class).stream())
                .filter(provider -> !isReferees(provider.type()))
                .foldLeft(this, (types, provider) -> types.with(provider.get().ruleSet()));
    }

    private static <S> Seq<Class<?>> typesOf(Game<?, S, ?, ?> game) {
        TypeRef rules = TypeRef.of(game.rules().getClass()).as(Rules.class);
        Object view = game.perspective().view(game.start(0).state(), 0);
        return List.of(
                Shapes.declaredTypeOf(game.config()),
                game.ruleSet().snapshotType().getOrElse(rules.argument(0).raw()),
                rules.argument(1).raw(),
                rules.argument(2).raw(),
                Shapes.declaredTypeOf(view));
    }

    static TypeRef refTo(JavaType type) {
        return new TypeRef(
                type.getRawClass(),
                type.getBindings().getTypeParameters().stream()
                        .map(GameTypes::refTo)
                        .toList());
    }
}
