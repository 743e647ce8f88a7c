/** The commands of lifetime value. */
@NullMarked
package dev.upkeep.app.cli.ltv;

import org.jspecify.annotations.NullMarked;
