package dev.upkeep.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.testkit.TestApplication;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ProposalsTest {
    @RegisterExtension
    final TestApplication app = new TestApplication("select");

    private final Proposals proposals = app.upkeep().proposals();

    @Test
    void namesAloneAreEnoughWithoutForeignKeys() {
        app.execute(TestApplication.SCHEMA + "insert into orders (status) values ('paid'), ('void')");

        Mapping expected = MappingFile.parse("time_zone = 'Asia/Tokyo'\n"
                + TestApplication.EVERYTHING
                        .replace(TestApplication.BADGE, "")
                        .replace("default_currency = \"EUR\"", "")
                        .replace("table = \"", "table = \"public."));
        assertThat(MappingFile.format(propose())).isEqualTo(MappingFile.format(expected));
    }

    @Test
    void foreignKeysDecideWhereNamesSayLittle() {
        app.execute("""
                create table "Riders" ("RiderNo" uuid primary key, "FirstName" text, "LastName" text, "Email" text,
                  "PasswordHash" text);
                create table "Fares" ("Ref" bigint primary key, "Payer" uuid references "Riders", "TotalCents" int,
                  "Ccy" char(3), "Charged" timestamp, "UpdatedAt" timestamp);
                create table pings (id int primary key, rider uuid references "Riders", made date, seen_on date);
                insert into "Fares" values (1, null, 1250, 'eur', '2024-01-01 20:00', null), (2, null, 1250, 'JPY', null, null)
                """);

        Mapping mapping = propose();

        assertThat(mapping.sections()).containsExactly(Section.USERS, Section.INVOICES, Section.ALERTS);
        assertThat(mapping.columns(Section.USERS)).containsExactly("RiderNo", "FirstName", "LastName", "Email");
        assertThat(mapping.columns(Section.INVOICES)).containsExactly("Ref", "Payer", "TotalCents", "Charged", "Ccy");
        assertThat(proposals.preview(mapping).get(1).rows())
                .containsExactly(
                        List.of("1", "", "2024-01-02 05:00", "12.50", "EUR", "yes"),
                        List.of("2", "", "", "1250", "JPY", "yes"));
    }

    @Test
    void nothingIsGuessedWithoutASign() {
        app.execute("create table widgets (id int primary key, weight numeric)");

        assertThat(proposals.propose(proposals.survey(), ZoneId.of("CET")))
                .isEqualTo(Map.of(MappingKey.TIME_ZONE, List.of("UTC")));
    }

    private Mapping propose() {
        return new Mapping(proposals.propose(proposals.survey(), ZoneId.of("Asia/Tokyo")));
    }
}
