package games.referee.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import games.referee.core.RuleSet;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.server.handler.EagerContentHandler.RetainedContentLoaderFactory;

/** Joins the parts, and starts and stops them. */
final class TableServer implements AutoCloseable {
    private final ScheduledExecutorService clock = Executors.newScheduledThreadPool(2);
    private final Store store;
    private final Option<OtherServers> others;
    private final Rooms rooms;
    private final Javalin web;

    /** Opens the database. {@code page} is the playground's folder. */
    TableServer(Seq<RuleSet<?, ?, ?, ?>> ruleSets, String database, Limits limits, Option<String> page) {
        store = new Store(database);
        Tables tables = new Tables(ruleSets, store, limits);
        others = Option.when(database.startsWith(Store.POSTGRESQL), () -> new OtherServers(database));
        rooms = new Rooms(tables, limits, notice -> others.forEach(servers -> servers.tell(notice)));
        others.forEach(servers -> servers.start(rooms::hear));
        Sockets sockets = new Sockets(tables, rooms, limits);
        web = Javalin.create(config -> {
            limit(config, limits);
            new Routes(tables, rooms, limits).addTo(config.routes);
            config.routes.ws("/tables/{id}/socket", sockets::addTo);
            page.forEach(folder -> config.staticFiles.add(folder, Location.EXTERNAL));
        });
        every(limits.beat(), sockets::beat);
        every(limits.beat(), rooms::beat);
        every(Duration.ofHours(1), tables::deleteIdle);
    }

    private static void limit(JavalinConfig config, Limits limits) {
        config.startup.showOldJavalinVersionWarning = false;
        config.http.prefer405over404 = true;
        config.http.maxRequestSize = Limits.BODY_BYTES;
        // A body is gathered before a thread is given to it, so that slow senders cannot use the threads up.
        config.jetty.modifyServer(server -> server.setHandler(
                new EagerContentHandler(new RetainedContentLoaderFactory(Limits.BODY_BYTES, 0, false))));
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setMaxTextMessageSize(Limits.BODY_BYTES);
            factory.setIdleTimeout(limits.silence());
        });
    }

    private void every(Duration period, Runnable task) {
        // A task that threw would never be run again.
        var unused = clock.scheduleWithFixedDelay(
                () -> Try.runRunnable(task).onFailure(Refusal::from), 0, period.toMillis(), MILLISECONDS);
    }

    /** Starts to answer, and gives the URL. */
    String listen(String host, int port) {
        web.start(host, port);
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + web.port() + "/";
    }

    @Override
    public void close() {
        clock.shutdownNow();
        web.stop();
        others.forEach(OtherServers::close);
        rooms.close();
        store.close();
    }
}
