package dev.pnorm.simd;

import dev.pnorm.kernel.Kernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** The one vector shape that all loops use. The compiler makes vector instructions only of a constant shape. */
final class Species {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > Kernels.MAX_WIDTH
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    static final int WIDTH = FLOATS.length();

    private Species() {}
}
