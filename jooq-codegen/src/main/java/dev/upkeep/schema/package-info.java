/** The column types that the generated classes use. */
@NullMarked
package dev.upkeep.schema;

import org.jspecify.annotations.NullMarked;
