<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns the install folder into this platform's native package: first an image with a Java runtime, then a package. -->
<project name="installer" default="package" basedir=".">
  <condition property="linux">
    <os name="Linux"/>
  </condition>
  <condition property="platform" value="mac">
    <os family="mac"/>
  </condition>
  <condition property="platform" value="windows" else="linux">
    <os family="windows"/>
  </condition>
  <property name="images" location="${target}/image"/>
  <condition property="image" value="${images}/Upkeep.app">
    <os family="mac"/>
  </condition>
  <condition property="image" value="${images}/upkeep" else="${images}/Upkeep">
    <isset property="linux"/>
  </condition>

  <macrodef name="jpackage">
    <attribute name="step"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/jpackage" failonerror="true" dir="${basedir}">
        <arg value="@@${platform}/@{step}.args"/>
        <arg line="--app-version ${version} --vendor Upkeep"/>
        <arg value="--description"/>
        <arg value="Does the upkeep of an application's PostgreSQL database"/>
        <arguments/>
      </exec>
    </sequential>
  </macrodef>

  <target name="image">
    <delete dir="${images}"/>
    <jpackage step="image">
      <arg value="@image.args"/>
      <arg value="--input"/>
      <arg file="${target}/upkeep/lib"/>
      <arg value="--dest"/>
      <arg file="${images}"/>
    </jpackage>
  </target>

  <!-- The script replaces jpackage's launcher, which garbles non-ASCII arguments in the C locale. -->
  <target name="linux-files" depends="image" if="linux">
    <copy file="${target}/upkeep/bin/upkeep" todir="${image}/bin" overwrite="true"/>
    <chmod file="${image}/bin/upkeep" perm="755"/>
    <copy todir="${image}/lib">
      <fileset dir="linux" includes="upkeep.desktop,completion.bash"/>
    </copy>
  </target>

  <target name="package" depends="linux-files">
    <jpackage step="package">
      <arg value="--app-image"/>
      <arg file="${image}"/>
      <arg value="--dest"/>
      <arg file="${target}/installer"/>
    </jpackage>
  </target>
</project>
