package dev.upkeep;

import dev.upkeep.access.Grants;
import dev.upkeep.alerts.Alerts;
import dev.upkeep.attach.Attachment;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.contributions.CalendarCheck;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.EventPruning;
import dev.upkeep.contributions.UnbackedHistory;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.detach.Detachment;
import dev.upkeep.doctor.Doctor;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Worker;
import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.profile.Profiles;
import dev.upkeep.proposal.Proposals;
import dev.upkeep.pruning.BatchLog;
import dev.upkeep.schedule.Schedules;
import dev.upkeep.status.StatusReader;
import dev.upkeep.users.Users;
import dev.upkeep.warehouse.Warehouse;
import java.util.ArrayList;
import java.util.List;

/** All of Upkeep on one database. The window and the command line reach every feature through it. */
public final class Upkeep implements AutoCloseable {
    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;
    private final LifetimeValue lifetimeValue;
    private final Warehouse warehouse;

    private Upkeep(Database database) {
        this.database = database;
        mapped = new MappedDatabase(database);
        lifetimeValue = new LifetimeValue(database, mapped);
        warehouse = new Warehouse(database, mapped, this::jobs);
        List<Job<?>> all = new ArrayList<>();
        all.add(lifetimeValue.snapshot());
        all.add(ContributionCalendar.ROLLUP);
        all.add(EventPruning.JOB);
        all.addAll(Alerts.jobs());
        all.add(users().indexJob());
        all.add(warehouse.job());
        jobs = new Jobs(database, all);
    }

    public static Upkeep open(DatabaseAddress address) {
        return new Upkeep(Database.open(address));
    }

    public Database database() {
        return database;
    }

    public MappedDatabase mapped() {
        return mapped;
    }

    public Attachment attachment() {
        return new Attachment(database, mapped);
    }

    public ContributionCalendar calendar() {
        return new ContributionCalendar(database, mapped);
    }

    public CalendarCheck calendarCheck() {
        return new CalendarCheck(database);
    }

    public EventPruning eventPruning() {
        return new EventPruning(database, jobs);
    }

    public UnbackedHistory unbackedHistory() {
        return new UnbackedHistory(database);
    }

    public Detachment detachment() {
        return new Detachment(database, mapped, jobs);
    }

    public Doctor doctor() {
        return new Doctor(database);
    }

    public Proposals proposals() {
        return new Proposals(database);
    }

    public Grants grants() {
        return new Grants(database);
    }

    public Jobs jobs() {
        return jobs;
    }

    public Users users() {
        return new Users(database, mapped);
    }

    public Profiles profiles() {
        return new Profiles(mapped, users(), lifetimeValue(), calendar(), alerts().ofUsers());
    }

    public Schedules schedules() {
        return new Schedules(database, mapped, jobs);
    }

    /** Executes runs and serves the schedules until it is closed. It idles while there is nothing it may do. */
    public Worker startWorker() {
        return schedules().startWorker(Worker.Listener.NONE);
    }

    public StatusReader status() {
        return new StatusReader(database, mapped, jobs, schedules());
    }

    public LifetimeValue lifetimeValue() {
        return lifetimeValue;
    }

    public Warehouse warehouse() {
        return warehouse;
    }

    public Alerts alerts() {
        return new Alerts(database, mapped, jobs);
    }

    /** The batches of prunes, of alerts and of events alike. */
    public BatchLog batches() {
        return new BatchLog(database.sql());
    }

    public AuditLog audit() {
        return new AuditLog(database);
    }

    /** Whether the role's grants let it run jobs. It asks the database. */
    public boolean isAdmin() {
        return jobs.isGranted();
    }

    @Override
    public void close() {
        database.close();
    }
}
