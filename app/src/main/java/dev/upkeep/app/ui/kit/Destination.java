package dev.upkeep.app.ui.kit;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The places of the window, in the sidebar's order. */
public enum Destination {
    OVERVIEW,
    LIFETIME_VALUE,
    CALENDAR,
    ALERTS,
    USERS,
    WAREHOUSE,
    JOBS,
    DATABASE,
    /** One user's page, which is reached by links and not from the sidebar. */
    USER;

    public String title() {
        return Messages.KIT.name("destination.", this);
    }

    /** The sidebar's entry under which this place is. */
    public Destination listed() {
        return this == USER ? USERS : this;
    }

    public Ikon icon() {
        return switch (this) {
            case OVERVIEW -> Feather.HOME;
            case LIFETIME_VALUE -> Feather.TRENDING_UP;
            case CALENDAR -> Feather.CALENDAR;
            case ALERTS -> Feather.BELL;
            case USERS -> Feather.USERS;
            case WAREHOUSE -> Feather.LAYERS;
            case JOBS -> Feather.ACTIVITY;
            case DATABASE -> Feather.DATABASE;
            case USER -> Feather.USER;
        };
    }
}
