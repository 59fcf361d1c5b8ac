package games.referee.server;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.javalin.http.HttpStatus;
import java.time.Duration;

/** An allowance for each client, which may be saved up for ten periods. */
final class Rate {
    private static final int PERIODS_SAVED = 10;

    private final LoadingCache<Object, Bucket> buckets;
    private final String limit;

    Rate(int count, Duration period, String what) {
        limit = "The limit is " + count + " " + what + ".";
        buckets = Caffeine.newBuilder()
                .expireAfterAccess(period.multipliedBy(PERIODS_SAVED))
                .build(client -> Bucket.builder()
                        .addLimit(bucket ->
                                bucket.capacity((long) count * PERIODS_SAVED).refillGreedy(count, period))
                        .build());
    }

    void spend(Object client) {
        if (!buckets.get(client).tryConsume(1)) {
            throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "too-fast", limit);
        }
    }
}
