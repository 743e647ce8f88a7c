/** Test support that the tests of {@code persistence} and {@code app} both compile. */
package dev.upkeep.testkit;
