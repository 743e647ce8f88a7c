package dev.upkeep.demo;

import dev.upkeep.database.Database;
import dev.upkeep.database.Scripts;
import dev.upkeep.demo.People.Person;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jooq.DSLContext;

/** The made-up application: its tables, their rows, and its mapping. */
final class DemoApplication {
    private record Script(String phase, String file) {}

    private static final List<Script> SCRIPTS = List.of(
            new Script("Signing up customers", "customers.sql"),
            new Script("Writing three years of activity", "activities.sql"),
            new Script("Issuing invoices", "invoices.sql"),
            new Script("Sending alerts", "notifications.sql"),
            new Script("Building indexes", "indexes.sql"));

    static final int STEPS = 1 + SCRIPTS.size();

    private DemoApplication() {}

    static String mapping() {
        return resource("mapping.toml");
    }

    /** Fills an empty database in one transaction, and names each of its {@link #STEPS} as it begins. */
    static void fill(Database database, int customers, Consumer<String> step) {
        step.accept("Making up names");
        List<Person> people = People.generate(customers);
        database.transaction(tx -> {
            loadPeople(tx, people);
            for (Script script : SCRIPTS) {
                step.accept(script.phase());
                Scripts.run(tx, resource(script.file()));
            }
        });
    }

    private static void loadPeople(DSLContext tx, List<Person> people) {
        tx.execute(
                """
                create temporary table people on commit drop as
                select * from unnest(?::text[], ?::text[], ?::text[], ?::text[])
                  with ordinality as people (name, email, country, currency, id)""",
                column(people, Person::name),
                column(people, Person::email),
                column(people, Person::country),
                column(people, Person::currency));
    }

    private static String[] column(List<Person> people, Function<Person, String> field) {
        return people.stream().map(field).toArray(String[]::new);
    }

    private static String resource(String name) {
        return Scripts.resource("demo/" + name);
    }
}
