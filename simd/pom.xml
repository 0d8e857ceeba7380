<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pnorm</groupId>
    <artifactId>pnorm-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pnorm-simd</artifactId>
  <description>The Vector API kernels.</description>

  <properties>
    <!-- The release option hides incubator modules. -->
    <maven.compiler.release />
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <!-- javac always warns of an incubator module, and on Java 17 nothing turns that off. -->
    <pnorm.failOnWarning>false</pnorm.failOnWarning>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pnorm</groupId>
      <artifactId>pnorm-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The reference and the random queries are shared with the tests of core. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../core/src/test/java/dev/pnorm/testing</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- The plugin cannot take the empty release above. -->
          <release>${java.specification.version}</release>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--add-modules jdk.incubator.vector</argLine>
          <!-- Each test class starts with uncompiled kernels. -->
          <reuseForks>false</reuseForks>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A JVM has one vector width, so the narrower ones each get their own, unless the caller names a width. -->
    <profile>
      <id>narrow-vectors</id>
      <activation>
        <property>
          <name>!pnorm.test.bits</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>256-bits</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <argLine>--add-modules jdk.incubator.vector -XX:MaxVectorSize=32</argLine>
                  <includes>**/SameBitsTest.java,**/AllocationTest.java</includes>
                  <reportNameSuffix>256-bits</reportNameSuffix>
                </configuration>
              </execution>
              <execution>
                <id>128-bits</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <argLine>--add-modules jdk.incubator.vector -XX:MaxVectorSize=16</argLine>
                  <includes>**/SameBitsTest.java,**/AllocationTest.java</includes>
                  <reportNameSuffix>128-bits</reportNameSuffix>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
