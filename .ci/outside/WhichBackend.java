package example;

import dev.pnorm.Backend;

/** Prints the back end that a service would end up on. */
public final class WhichBackend {
    public static void main(String[] arguments) {
        System.out.println(Backend.AUTO.warmUp().backend());
    }
}
