package dev.upkeep.proposal;

import dev.upkeep.mapping.MappingKey;
import java.util.List;
import java.util.Locale;

/** What applications tend to call things. Each list runs from the likeliest name to the least likely. */
final class Vocabulary {
    private static final String PERSON =
            "customer|user|member|client|account|person|profile|author|actor|recipient|buyer|owner";
    private static final String CREATED = "(date_)?(created|inserted|creation|create)(_(at|on|date|time))?";

    private Vocabulary() {}

    /** Zero when the name says nothing, and more the better it fits. A whole name counts above a part of one. */
    static int fit(MappingKey key, String name) {
        String plain =
                name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[^\\p{L}\\p{N}]+", "_").toLowerCase(Locale.ROOT);
        List<String> names = names(key);
        for (int place = 0; place < names.size(); place++) {
            if (plain.matches("(" + names.get(place) + ")s?")) {
                return 30 - place;
            }
        }
        for (int place = 0; place < names.size() && admitsPrefix(key); place++) {
            if (plain.matches(".*_(" + names.get(place) + ")s?")) {
                return 15 - place;
            }
        }
        return 0;
    }

    static boolean isGivenName(String column) {
        return column.matches("(?i)(first|given|fore)_?name");
    }

    static boolean isFamilyName(String column) {
        return column.matches("(?i)(last|family|sur)_?name");
    }

    static boolean isInMinorUnits(String column) {
        return column.matches("(?i).*(cents|minor|pence).*");
    }

    static boolean meansPaid(String status) {
        return status.matches(
                "(?i)paid|completed?|succeeded|success(ful)?|settled|captured|fulfilled|shipped|delivered");
    }

    /** Upkeep writes the badge, so only a name that leaves no doubt is proposed for it. */
    private static boolean admitsPrefix(MappingKey key) {
        return key != MappingKey.USERS_UNVIEWED_ALERTS;
    }

    private static List<String> names(MappingKey key) {
        return switch (key) {
            case USERS_TABLE ->
                List.of(
                        "user|customer",
                        "member|client|people|person",
                        "account|profile|patron|subscriber|contact|player|guest");
            case INVOICES_TABLE ->
                List.of(
                        "invoice",
                        "order|bill",
                        "payment|purchase|charge|sale",
                        "transaction|receipt|booking|donation");
            case EVENTS_TABLE ->
                List.of(
                        "event|activity|activitie",
                        "contribution|commit|action",
                        "activity_log|audit_log|visit|checkin|check_in|post|comment");
            case ALERTS_TABLE -> List.of("alert|notification", "notice|reminder", "message|inbox");
            case USERS_ID, INVOICES_ID, EVENTS_ID, ALERTS_ID -> List.of("id", "uuid|uid|key|no|number");
            case INVOICES_USER_ID, EVENTS_USER_ID, ALERTS_USER_ID ->
                List.of(
                        "(recipient|receiver)(_id)?",
                        "(customer|user)(_id)?",
                        "(" + PERSON + ")(_(id|uuid|no|key|ref))?");
            case USERS_NAME -> List.of("(full|display)_?name", "name", "user_?name|nick_?name|login|handle", "e_?mail");
            case USERS_EMAIL -> List.of("e_?mail(_address)?", "mail");
            case USERS_CREATED_AT ->
                List.of(CREATED, "(date_)?(signed_up|signup|registered|joined|enrolled)(_(at|on|date))?|since");
            case USERS_TENANT ->
                List.of(
                        "(tenant|venue|shop|store|branch)(_(id|code))?",
                        "(region|country)(_(id|code))?",
                        "(organi[sz]ation|org|site)(_id)?");
            case USERS_UNVIEWED_ALERTS -> List.of("(unread|unviewed|unseen)_(alert|notification)s?(_count)?");
            case INVOICES_AMOUNT ->
                List.of(
                        "(grand_total|total_amount|amount|total)(_(in_)?(cents|minor|pence))?",
                        "(gross|total_price|price|sum|value)(_cents)?",
                        "cents");
            case INVOICES_CREATED_AT ->
                List.of(
                        CREATED,
                        "(issued|placed|invoiced?|ordered|order|billed|purchased)(_(at|on|date))?",
                        "date|paid_(at|on)");
            case INVOICES_CURRENCY -> List.of("currency(_(code|iso))?", "ccy");
            case INVOICES_STATUS -> List.of("status", "state");
            case EVENTS_CREATED_AT -> List.of("(occurred|happened)(_(at|on))?", CREATED, "timestamp|time|date|at");
            case EVENTS_KIND -> List.of("kind|action", "type|verb", "category");
            case EVENTS_SUMMARY, ALERTS_SUMMARY ->
                List.of("summary|title|subject|headline", "message|description", "body|text|content|note");
            case ALERTS_CREATED_AT -> List.of(CREATED, "(sent|raised|posted)(_(at|on))?");
            case ALERTS_VIEWED_AT ->
                List.of("(viewed|read|seen)(_(at|on|date))?", "(opened|acknowledged|dismissed)(_(at|on))?");
            default -> List.of();
        };
    }
}
