# Sourced by the commands in this folder, with $root set to the checkout.
#
# `build_if_stale MODULE` builds the module unless it is up to date, and sets
#   $java       the JVM to run, from JAVA_HOME or else the PATH
#   $build      the module's build folder
#   $classpath  the module's jar and those it needs
# Each JDK has a build folder of its own, since the JDK decides which Lucene and which modules are built.

build_if_stale() {
    local module=$1 target stamp
    java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || {
        echo "pnorm: found no Java in ${JAVA_HOME:-the PATH}; install JDK 17 or newer, or set JAVA_HOME" >&2
        exit 1
    }
    # The checkout's place is part of the name because the class path is absolute.
    target=target/jdk-$(cksum <<<"$root $(readlink -f "$java")" | cut -d' ' -f1)
    build=$root/$module/$target
    stamp=$build/built
    if is_stale; then
        mkdir -p "$build"
        (
            # Commands started together take turns, where the system has flock.
            if command -v flock >/dev/null; then flock 9; fi
            if is_stale; then run_maven; fi
        ) 9<"$root/pom.xml" </dev/null >&2 || exit 1
    fi
    classpath=$(echo "$build/pnorm-$module-"*[0-9].jar):$(<"$build/classpath")
}

is_stale() {
    [[ ! -f $stamp ]] && return
    [[ -n $(find "$root"/{,*/,integrations/*/}{pom.xml,src/main} -newer "$stamp" -print -quit 2>/dev/null) ]]
}

run_maven() {
    command -v mvn >/dev/null || {
        echo "pnorm: the first run builds the project, which needs Maven 3.8 or newer on the PATH"
        return 1
    }
    echo "Building $module..."
    rm -f "$stamp" "$build"/*.jar
    touch "$stamp.new" # dated before the build, so that an edit made during it is seen next time
    export MAVEN_OPTS="${MAVEN_OPTS:-} -Djansi.noreset=true" # or it ends with a terminal escape, even in a pipe
    mvn --batch-mode --quiet --file "$root/pom.xml" --projects "$module" --also-make -Dmaven.test.skip \
        -Dpnorm.target="$target" package dependency:build-classpath &&
        mv "$stamp.new" "$stamp"
}
