package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.warehouse.Warehouse;
import dev.upkeep.warehouse.WarehouseStatus;
import dev.upkeep.warehouse.WarehouseStatus.SyncRun;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.verify.Verification;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The connection, the runs of the sync, and what an admin can do about them. */
final class PipelineViewModel {
    private static final int RUNS = 100;

    /** Its value is empty while no warehouse is connected. */
    final Read<Optional<WarehouseStatus>> status;

    final RunModel sync;

    /** The newest first; the first one is kept current while it runs. */
    final ObservableList<SyncRun> runs = FXCollections.observableArrayList();

    final BooleanProperty connecting = new SimpleBooleanProperty();
    final BooleanProperty verifying = new SimpleBooleanProperty();

    private final Background background;
    private final Warehouse warehouse;

    PipelineViewModel(Background background, Warehouse warehouse, Jobs jobs) {
        this.background = background;
        this.warehouse = warehouse;
        status = background.poll(Duration.ofSeconds(10), () -> warehouse.status(RUNS));
        status.onValue(found -> found.ifPresent(connected -> connected.runs().forEach(this::merge)));
        sync = new RunModel(background, jobs, warehouse.job());
        sync.run().subscribe((before, run) -> merge(warehouse.withStages(run)));
        sync.onRest(run -> status.reload());
    }

    /** An empty password leaves the one that the process has, such as the environment's. */
    void connect(String url, String password, String cluster, Consumer<String> failed) {
        background.callWhile(
                connecting,
                () -> {
                    ClickHouseAddress address = ClickHouseAddress.parse(url, cluster);
                    if (!password.isEmpty()) {
                        warehouse.usePassword(password);
                    }
                    warehouse.connect(address, false);
                    return address;
                },
                address -> {
                    status.reload();
                    sync.start();
                },
                failed);
    }

    void usePassword(String password) {
        warehouse.usePassword(password);
    }

    void disconnect() {
        background.run(warehouse::disconnect, status::reload);
    }

    void rerunFrom(Stage stage) {
        sync.start(() -> warehouse.rerunFrom(stage));
    }

    void refeed(LocalDate first, LocalDate last) {
        sync.start(() -> warehouse.refeed(first, last));
    }

    void reload() {
        sync.start(warehouse::reload);
    }

    void verify(Consumer<Verification> done) {
        background.callWhile(verifying, () -> warehouse.verify(false), done);
    }

    void repair() {
        sync.start(() -> {
            warehouse.verify(true);
            return warehouse.sync();
        });
    }

    /** The history and the live run are read apart, so the newer picture of each run wins. */
    private void merge(SyncRun seen) {
        int place = 0;
        while (place < runs.size() && runs.get(place).run().id() > seen.run().id()) {
            place++;
        }
        if (place == runs.size() || runs.get(place).run().id() != seen.run().id()) {
            runs.add(place, seen);
            runs.remove(Math.min(RUNS, runs.size()), runs.size());
        } else if (!runs.get(place).run().state().isFinished()
                && seen.run().seenAt().isAfter(runs.get(place).run().seenAt())) {
            runs.set(place, seen);
        }
    }
}
