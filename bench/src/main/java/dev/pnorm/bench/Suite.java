package dev.pnorm.bench;

/** What {@code bin/bench NAME} runs. It is named in {@code suites.properties} and has a public constructor. */
public interface Suite {
    /** Makes the suite's measurements. */
    void run(Bench bench) throws Exception;
}
