/**
 * Finding users. The index job splits names and addresses into words ({@code NameWords}, {@code EmailWords}), finds or
 * creates each in the {@code Dictionary}, and writes one entry per user with the {@code Keys} made of those words'
 * forms. A search turns its text into conditions on the same keys ({@code NameQuery}, {@code EmailQuery}), and
 * {@code Search} joins the matching entries to the application's users as they are now.
 */
@NullMarked
package dev.upkeep.users;

import org.jspecify.annotations.NullMarked;
