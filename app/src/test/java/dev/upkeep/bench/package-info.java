/**
 * The benchmark behind {@code mvn -Pbench}. It generates a database, runs each feature beside its plain-SQL rivals on
 * the same server, checks that the answers agree, and prints a Markdown table. It is no part of the tests.
 */
@NullMarked
package dev.upkeep.bench;

import org.jspecify.annotations.NullMarked;
