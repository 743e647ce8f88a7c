package dev.upkeep.demo;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import net.datafaker.providers.base.BaseFaker;
import net.datafaker.providers.base.Name;
import org.apache.commons.lang3.StringUtils;

/** Made-up customers from many countries, the same ones each time. */
final class People {
    record Person(String name, String email, String country, String currency) {}

    private record Country(String name, String language, String currency, int share, Function<Name, String> naming) {}

    private static final List<Country> COUNTRIES = List.of(
            new Country("United States", "en", "USD", 30, People::givenFirst),
            new Country("India", "en-IN", "USD", 8, People::givenFirst),
            new Country("Brazil", "pt-BR", "USD", 6, People::givenFirst),
            new Country("Mexico", "es-MX", "USD", 4, People::givenFirst),
            new Country("Türkiye", "tr", "USD", 3, People::givenFirst),
            new Country("Kazakhstan", "ru", "USD", 3, Name::name),
            new Country("China", "zh-CN", "USD", 4, People::familyFirst),
            new Country("South Korea", "ko", "USD", 2, People::familyFirst),
            new Country("Egypt", "ar", "USD", 2, People::givenFirst),
            new Country("Germany", "de", "EUR", 10, People::givenFirst),
            new Country("France", "fr", "EUR", 8, People::givenFirst),
            new Country("Spain", "es", "EUR", 5, People::givenFirst),
            new Country("Italy", "it", "EUR", 4, People::givenFirst),
            new Country("Finland", "fi-FI", "EUR", 3, People::givenFirst),
            new Country("Japan", "ja", "JPY", 6, name -> name.lastName() + " " + name.firstName()));

    /** The manual's examples look these up, so they are always there, with the first ids. */
    private static final List<Person> REGULARS = List.of(
            new Person("Stephen Smith", "stephen.smith@example.com", "United States", "USD"),
            new Person("Zoë Müller", "zoe.mueller@example.org", "Germany", "EUR"),
            new Person("Hugh O'Reilly", "hugh.oreilly@example.net", "United States", "USD"),
            new Person("Иван Петров", "ivan.petrov@example.com", "Kazakhstan", "USD"),
            new Person("山田 花子", "hanako.yamada@example.org", "Japan", "JPY"),
            new Person("José Núñez", "jose.nunez@example.net", "Spain", "EUR"),
            new Person("Nguyễn Thị Hương", "huong.nguyen@example.com", "France", "EUR"),
            new Person("Ελένη Παπαδοπούλου", "eleni.p@example.org", "Germany", "EUR"));

    private static final List<String> DOMAINS = List.of("example.com", "example.org", "example.net");
    private static final List<String> HANDLES =
            List.of("maple", "comet", "otter", "pixel", "cedar", "heron", "quartz", "lotus", "ember", "tundra");

    private People() {}

    static List<Person> generate(int count) {
        Random random = new Random(42);
        int shares = COUNTRIES.stream().mapToInt(Country::share).sum();
        List<Person> others = new ArrayList<>();
        for (Country country : COUNTRIES) {
            Name names = new BaseFaker(Locale.forLanguageTag(country.language()), random).name();
            for (int made = 0; made * shares < count * country.share(); made++) {
                String name = country.naming().apply(names);
                others.add(new Person(name, email(name, others.size()), country.name(), country.currency()));
            }
        }
        Collections.shuffle(others, random);
        others.addAll(0, REGULARS);
        return others.subList(0, count);
    }

    private static String givenFirst(Name name) {
        return name.firstName() + " " + name.lastName();
    }

    private static String familyFirst(Name name) {
        return name.lastName() + name.firstName();
    }

    private static String email(String name, int serial) {
        String spelled = StringUtils.stripAccents(name.replace("ß", "ss").replace('ı', 'i'))
                .toLowerCase(Locale.ROOT)
                .replace(' ', '.')
                .replace("'", "");
        String handle = spelled.matches("[a-z.-]+") ? spelled : HANDLES.get(serial % HANDLES.size());
        return handle + serial + "@" + DOMAINS.get(serial % DOMAINS.size());
    }
}
