package games.referee.jackson;

import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.Module;
import games.referee.core.RuleSet;
import org.jspecify.annotations.Nullable;

/**
 * Has an {@code ObjectMapper} write and read games' values just as {@code referee-json} does, wherever they stand in a
 * host's own types. {@code findAndRegisterModules()} finds it.
 *
 * <p>It takes on all of Referee's own types, and the config, actions, events, snapshot and view of each rule set that
 * {@link RuleSet#discover()} finds. Jackson's settings and annotations do not reach inside those. Vavr's sequences, sets,
 * maps and options are written as lists, objects and nullable values. Every other type stays Jackson's.
 */
public final class RefereeModule extends Module {
    private final GameTypes given;

    /** The module for Referee's own types and for the rule sets that are discovered when it is registered. */
    public RefereeModule() {
        this(GameTypes.REFEREES);
    }

    private RefereeModule(GameTypes given) {
        this.given = given;
    }

    /**
     * A module that also takes on a rule set that is not discovered, such as a plug-in's. The type of its view is that of
     * the first seat's, at the start of the default game.
     */
    public RefereeModule withRuleSet(RuleSet<?, ?, ?, ?> ruleSet) {
        return new RefereeModule(given.with(ruleSet));
    }

    /** A module that also takes on a type and its subtypes, such as a card that a host holds outside any view. */
    public RefereeModule withType(Class<?> type) {
        return new RefereeModule(given.with(type));
    }

    @Override
    public String getModuleName() {
        return "referee";
    }

    @Override
    public Version version() {
        return Version.unknownVersion();
    }

    /** A module with more types has no id, or a mapper that had found the plain one would ignore it as a duplicate. */
    @Override
    public @Nullable Object getTypeId() {
        return given.equals(GameTypes.REFEREES) ? super.getTypeId() : null;
    }

    @Override
    public void setupModule(SetupContext context) {
        GameTypes types = given.withDiscovered();
        context.addSerializers(new VavrContainers.Writers());
        context.addDeserializers(new VavrContainers.Readers());
        context.addSerializers(new ValueWriter.Finder(types));
        context.addDeserializers(new ValueReader.Finder(types));
        context.addKeySerializers(new MapKeys(types));
        context.addKeyDeserializers(new MapKeys(types));
    }
}
