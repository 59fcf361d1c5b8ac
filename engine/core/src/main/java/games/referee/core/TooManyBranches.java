package games.referee.core;

/**
 * {@link Rules#outcomes} gave up, because the action can turn out in more ways than it was allowed to walk.
 *
 * @param limit the most branches that were allowed
 */
public record TooManyBranches(int limit) implements Rejection {
    @Override
    public String code() {
        return "too-many-branches";
    }

    @Override
    public String message() {
        return "The action can turn out in more than " + limit + " ways.";
    }
}
