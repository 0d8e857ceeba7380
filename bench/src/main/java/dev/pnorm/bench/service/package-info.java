/** The suite that runs pnorm as a service does: updated while it is searched. */
@NullMarked
package dev.pnorm.bench.service;

import org.jspecify.annotations.NullMarked;
