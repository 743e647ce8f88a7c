package dev.upkeep.profile;

import dev.upkeep.alerts.UserAlerts.Alert;
import java.util.List;

/** A user's newest unexpired alerts, and how many of all their unexpired ones are unviewed. */
public record Inbox(long unviewed, List<Alert> alerts) {}
