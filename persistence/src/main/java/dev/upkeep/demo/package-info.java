/**
 * The demo: a private PostgreSQL in the home folder, holding a made-up application.
 *
 * <p>Each process that uses it joins the {@code SharedServer}: the first starts the {@code Cluster}, and the last to
 * leave stops it. On first use {@link dev.upkeep.demo.Demo} fills the {@code DemoApplication}, attaches it through an
 * ordinary mapping file and runs the first jobs. Until all that is done, each start begins again from an empty
 * database.
 */
@NullMarked
package dev.upkeep.demo;

import org.jspecify.annotations.NullMarked;
