/** The OpenSearch plugin that adds the {@code pnorm} query. */
@NullMarked
package dev.pnorm.opensearch;

import org.jspecify.annotations.NullMarked;
