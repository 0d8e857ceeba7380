<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project. `check` copies it out of the checkout and adds the README's example. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>outside</artifactId>
  <version>1</version>

  <dependencies>
    <dependency>
      <groupId>dev.pnorm</groupId>
      <artifactId>pnorm-core</artifactId>
      <version>${pnorm.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pnorm</groupId>
      <artifactId>pnorm-simd</artifactId>
      <version>${pnorm.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- A service that already has a Lucene of its own. -->
    <profile>
      <id>text</id>
      <activation>
        <property>
          <name>lucene.version</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.pnorm</groupId>
          <artifactId>pnorm-text</artifactId>
          <version>${pnorm.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.lucene</groupId>
          <artifactId>lucene-analysis-common</artifactId>
          <version>${lucene.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
