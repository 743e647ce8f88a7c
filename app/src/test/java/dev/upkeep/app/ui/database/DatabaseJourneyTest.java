package dev.upkeep.app.ui.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.testkit.TestApplication;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DatabaseJourneyTest {
    @RegisterExtension
    @Order(1)
    final TestApplication club = new TestApplication("""
            create table "Riders" ("RiderNo" int primary key, "FirstName" text, "LastName" text, "Email" text, "Pin" text);
            create table "Fares" ("Ref" int primary key, "Payer" int references "Riders", "TotalCents" int, "Ccy" text,
              "State" text, "Charged" timestamp);
            insert into "Riders" values (1, 'Ada', 'Byron', 'ada@example.org'), (2, 'Alan', 'Turing', 'alan@example.org');
            insert into "Fares" values (1, 1, 1250, 'eur', 'settled', '2024-01-01'), (2, 2, 4321, 'eur', 'settled', '2024-01-02'),
              (3, 1, 99900, 'eur', 'void', '2024-01-03')
            """);

    @RegisterExtension
    @Order(2)
    final TestWindow window = new TestWindow();

    @Test
    void anUnfamiliarSchemaGoesThroughTheWizardToARanking() {
        window.open(club.address(), Destination.DATABASE);
        window.find("Attach…");
        window.screenshots("database-welcome");
        window.click("Attach…");
        window.awaitText("FirstName, LastName");
        window.screenshots("wizard-mapping");
        choose("#invoices-amount", "");
        window.click("Preview rows");
        window.awaitText("lacks “Invoices: Amount”");
        choose("#invoices-amount", "TotalCents");
        window.click("Preview rows");
        window.awaitText("43.21");
        window.screenshots("wizard-preview");
        window.click("Save mapping…");
        window.awaitText("mapping.toml");
        window.click("Show the SQL");
        window.awaitText("create or replace trigger upkeep_invoices");
        window.screenshots("wizard-sql");
        window.click("Attach");

        window.find("Build missing indexes…");
        window.screenshots("database-doctor");
        assertThat(MappingFile.read(window.folder().resolve("mapping.toml")))
                .isEqualTo(club.upkeep().mapped().sources().mapping());
        window.click("Build missing indexes…");
        window.click("#dialog-confirm");
        window.awaitNoText("No index starts");

        window.go(Destination.LIFETIME_VALUE);
        window.click("Snapshot now");
        window.awaitText("Alan Turing");
        List<String> texts = window.texts();
        assertThat(texts).anyMatch(text -> text.contains("43.21")).noneMatch(text -> text.contains("1,011.50"));
    }

    @Test
    void aViewerIsGrantedConnectsAndIsOfferedNoChanges() {
        String support = club.createRole("support");
        club.attach("[users]\ntable = 'Riders'\nid = 'RiderNo'\nname = 'LastName'");
        window.open(club.address(), Destination.DATABASE);
        window.click("Roles");
        choose("#role", support);
        window.click("Grant");
        window.awaitText("only the mapped columns");
        window.screenshots("database-roles");
        window.click("Audit log");
        window.awaitText("granted");
        window.screenshots("database-audit");

        window.click("Connections");
        TextField url = (TextField) window.find("#url");
        window.interact(() -> url.setText(club.address(support).toString()));
        window.await("the URL to be read", () -> url.getText().isEmpty());
        window.click("Test");
        window.awaitText("as " + support);
        choose("#colour", Swatch.RED);
        window.click("Save");
        window.awaitText(support + "@127.0.0.1");
        window.screenshots("database-connections");
        window.click("Save and connect");
        window.awaitText("Read-only");

        window.go(Destination.DATABASE);
        window.awaitText("checks passed");
        assertThat(window.texts()).doesNotContain("Detach…", "Change mapping…");
    }

    @Test
    void detachingSaysWhereTheHistoryWent() {
        club.attach("[users]\ntable = 'Riders'\nid = 'RiderNo'\nname = 'LastName'");
        club.execute("select upkeep.record_contribution(1)");
        window.open(club.address(), Destination.DATABASE);

        window.click("Detach…");
        window.click("#dialog-confirm");

        window.awaitText(window.folder().resolve("history").toString());
        window.awaitText("not attached yet");
        assertThat(club.value("select to_regnamespace('upkeep')")).isEqualTo("null");
    }

    private void choose(String query, Object value) {
        ComboBox<?> box = (ComboBox<?>) window.find(query);
        window.await(value + " to be on offer", () -> box.getItems().contains(value));
        window.interact(() -> box.getSelectionModel().select(box.getItems().indexOf(value)));
    }
}
